import { i18n } from "@lingui/core";

// Outside a build, each message carries its own English, so no catalog is compiled for a test.
i18n.loadAndActivate({ locale: "en", messages: {} });
