// For systems with no D-Bus.
#include "gui/theme/portal.h"

namespace lineup::app {

void watchDesktopPortal(QObject*, const DarkSettingListener&) {}

} // namespace lineup::app
