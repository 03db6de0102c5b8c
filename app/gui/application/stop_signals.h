#pragma once

namespace lineup::app {

/// Makes SIGTERM, SIGHUP and SIGINT end the event loop, so that the program saves before it exits.
void exitOnStopSignals();

} // namespace lineup::app
