from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_archive_and_empty_seats"),
    ]

    operations = [
        migrations.CreateModel(
            name="SetupLink",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="user",
            name="login_salt",
            field=models.CharField(default="", editable=False, max_length=32),
        ),
    ]
