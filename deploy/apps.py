from django.apps import AppConfig


class DeployConfig(AppConfig):
    name = "deploy"

    def ready(self) -> None:
        import deploy.celery  # noqa: F401 (or tasks would go to Celery's default broker)
