from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_setup_links_and_login_salt"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="in_limbo",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
