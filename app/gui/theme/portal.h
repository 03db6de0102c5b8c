#pragma once

#include <QObject>

#include <functional>

namespace lineup::app {

using DarkSettingListener = std::function<void(bool prefersDark)>;

/// Asks the XDG desktop portal for the user's dark setting, without waiting for the answer. While `owner`
/// lives, the listener gets that answer and each later change. With no portal, it is never called.
void watchDesktopPortal(QObject* owner, const DarkSettingListener& listener);

} // namespace lineup::app
