"""A page on a bad connection, where a race that loopback hardly ever loses is lost often."""

from contextlib import contextmanager

from tests.support.server import eventually

# Half of all requests, answers and frames come late. Frames keep their order.
LAG = """{
  const nap = () => new Promise((wake) => setTimeout(wake, Math.random() * 700 - 350));
  const { fetch } = window;
  window.fetch = (...request) => nap().then(() => fetch(...request)).finally(nap);
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      let queue = Promise.resolve();
      set.call(this, hear && ((frame) => (queue = queue.then(nap).then(() => hear(frame)))));
    },
  });
}"""


@contextmanager
def answered_late(button):
    """Its command is carried out at once, but the page hears so only when the block ends."""
    page, routes = button.page, []
    page.route("**/commands", lambda route: routes.append(route), times=1)
    button.click()
    eventually(lambda: page.wait_for_timeout(10) or routes)
    answer = routes[0].fetch()
    yield
    routes[0].fulfill(response=answer)
