#include "support/platform.h"

#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qplatformtheme.h>

namespace lineup::test {
namespace {

/// The platform's own hints and fonts, but for the keyboard scheme.
class ThemeWithScheme : public QPlatformTheme {
public:
    ThemeWithScheme(QPlatformTheme* platform, int scheme) : m_platform(platform), m_scheme(scheme) {}

    QVariant themeHint(ThemeHint hint) const override {
        return hint == KeyboardScheme ? m_scheme : m_platform->themeHint(hint);
    }
    const QFont* font(Font type) const override { return m_platform->font(type); }

private:
    std::unique_ptr<QPlatformTheme> m_platform;
    int m_scheme;
};

} // namespace

void useKeyboardScheme(KeyboardScheme scheme) {
    const int hint = scheme == KeyboardScheme::X11 ? QPlatformTheme::X11KeyboardScheme
                                                   : QPlatformTheme::WindowsKeyboardScheme;
    QGuiApplicationPrivate::platform_theme =
        new ThemeWithScheme(QGuiApplicationPrivate::platform_theme, hint);
}

void setScreenReaderRunning(bool running) {
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(running);
}

} // namespace lineup::test
