import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deploy.settings")
django.setup(set_prefix=False)

# These import models, and so must follow Django's set-up.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import path, re_path  # noqa: E402

from combat.sockets.consumer import NoSuchSocket, TableConsumer  # noqa: E402
from deploy.middleware.address import check_the_address  # noqa: E402
from deploy.middleware.body_limit import limit_bodies  # noqa: E402
from deploy.middleware.progress import tell_progress  # noqa: E402
from deploy.middleware.request_limit import limit_requests  # noqa: E402
from deploy.middleware.request_log import observe  # noqa: E402
from deploy.spooling import SpoolingHandler  # noqa: E402
from wording.catalog import languages, phrasebook  # noqa: E402

for code in languages():  # now, and not in somebody's request
    phrasebook(code)

# The stubs know Django's `path` only for HTTP views.
route: Any = path
pattern: Any = re_path
sockets = [
    route("ws/v1/campaigns/<uuid:campaign>", TableConsumer.as_asgi()),
    pattern("", NoSuchSocket.as_asgi()),
]
http = tell_progress(observe(limit_requests(check_the_address(limit_bodies(SpoolingHandler())))))
application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)})
