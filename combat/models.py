from typing import Any

from django.db import models, transaction

from campaigns import storage
from campaigns.models import Campaign, User


class Log(models.Model):
    """The head of a campaign's log: the row that a command locks, and the live projection."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True)
    seq = models.PositiveBigIntegerField(default=0)
    hash = models.CharField(max_length=64, default="")
    state = models.TextField(default="")
    projection = models.CharField(max_length=16, default="")

    def __str__(self) -> str:
        return str(self.campaign)


class Event(models.Model):
    """`body` is the event. The other columns repeat parts of it, to be searched by."""

    log = models.ForeignKey(Log, models.DO_NOTHING, db_index=False, verbose_name="campaign")
    seq = models.PositiveBigIntegerField()
    type = models.CharField(max_length=40)
    exchange = models.PositiveBigIntegerField()
    author = models.PositiveIntegerField()
    time = models.DateTimeField()
    body = models.TextField()
    hash = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["log", "seq"], name="one_event_per_seq")]
        indexes = [
            models.Index(fields=["log", "exchange"], name="event_by_exchange"),
            models.Index(fields=["log", "type", "seq"], name="event_by_type"),
            models.Index(fields=["log", "author", "seq"], name="event_by_author"),
        ]

    def __str__(self) -> str:
        return f"{self.seq}: {self.type}"


class Snapshot(models.Model):
    log = models.ForeignKey(Log, models.CASCADE, db_index=False)
    seq = models.PositiveBigIntegerField()
    state = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["log", "seq"], name="one_snapshot_per_seq")]

    def __str__(self) -> str:
        return f"State at {self.seq}"


class Receipt(models.Model):
    """What the command with this idempotency key made."""

    log = models.ForeignKey(Log, models.CASCADE, db_index=False)
    member = models.PositiveIntegerField()
    key = models.CharField(max_length=200)
    digest = models.CharField(max_length=64)
    after = models.PositiveBigIntegerField()
    upto = models.PositiveBigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["log", "member", "key"], name="one_receipt_per_key")
        ]

    def __str__(self) -> str:
        return self.key


class Picture(models.Model):
    """A map's background, as the server encoded it. Events refer to it by `digest`."""

    log = models.ForeignKey(Log, models.CASCADE, db_index=False)
    digest = models.CharField(max_length=64)
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["log", "digest"], name="one_picture_per_digest")
        ]

    def __str__(self) -> str:
        return self.digest


class Simulation(models.Model):
    """A job, and the tallies of the fights that it has `played` so far. The texts are JSON."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled"
        FAILED = "failed"

    UNFINISHED = (Status.QUEUED, Status.RUNNING)

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    owner = models.ForeignKey(User, models.SET_NULL, null=True)
    name = models.CharField(max_length=100)
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    summary = models.TextField(blank=True)
    error = models.TextField(blank=True)
    created = models.DateTimeField(auto_now_add=True)
    finished = models.DateTimeField(null=True)
    fights = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0)
    seconds = models.FloatField(default=0)
    trial = models.TextField()
    briefing = models.TextField()
    tallies = models.TextField(default="[]")
    size = models.PositiveIntegerField(default=0)  # the bytes that its owner was charged

    def __str__(self) -> str:
        return self.name

    @transaction.atomic
    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        """The row is read afresh, so that deleting it twice at once refunds it once."""
        row = Simulation.objects.select_for_update().filter(pk=self.pk, owner__isnull=False)
        for owner, size in row.values_list("owner", "size"):
            storage.charge(owner, self.campaign_id, -size)
        return super().delete(*args, **options)


class Chunk(models.Model):
    """Some of a job's fights. It is deleted once they are counted."""

    simulation = models.ForeignKey(Simulation, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    first = models.PositiveIntegerField()
    count = models.PositiveIntegerField()
    claimed = models.DateTimeField(null=True)
    claims = models.PositiveIntegerField(default=0)
    tallies = models.TextField(default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["simulation", "first"], name="one_chunk_per_fight")
        ]
        indexes = [models.Index(fields=["number", "simulation"], name="chunk_by_turn")]

    def __str__(self) -> str:
        return f"Fights from {self.first}"
