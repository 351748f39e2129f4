"""One server may be reached by plain HTTP at home, and through a TLS proxy from outside."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

_SIGNS_OF_TLS = {"X-Forwarded-Proto": "https", "Forwarded": "proto=https", "Origin": "https:"}


def _came_over_tls(request: HttpRequest) -> bool:
    """On anyone's word, even an unlisted proxy's: a liar loses only his own cookies."""
    return request.is_secure() or any(
        sign in request.headers.get(name, "").lower().replace('"', "")
        for name, sign in _SIGNS_OF_TLS.items()
    )


class SecureCookieMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        """Behind an unlisted proxy, the CSRF check would take our own page for another site's.

        It reads `META`, while `headers` keeps what was sent. Its token is still needed.
        """
        host = request.headers.get("Host")
        if host and request.headers.get("Origin") == f"https://{host}":
            request.META["HTTP_ORIGIN"] = f"{request.scheme}://{host}"

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.cookies and _came_over_tls(request):
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response
