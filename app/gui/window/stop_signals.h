#pragma once

namespace lineup::app {

/// Makes SIGTERM, SIGHUP and SIGINT end the event loop, so that the program ends in order.
void exitOnStopSignals();

} // namespace lineup::app
