from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0003_pictures"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["log", "author", "seq"], name="event_by_author"),
        ),
    ]
