from typing import Any

from django.db.backends.postgresql import base

from campaigns.timeouts import timeouts
from deploy.postgresql.connections import Connection, pulse


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if pulse.is_stopped:  # then requests need not each find that out, in turn
            pulse.insist(conn_params)
        if self.pool:  # type: ignore[attr-defined]
            return super().get_new_connection(conn_params)
        return Connection.connect(**conn_params)

    def init_connection_state(self) -> None:
        self.connection.impose(timeouts.get())
        super().init_connection_state()
