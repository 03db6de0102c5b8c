#include "presentation/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lineup::app {
namespace {

bool systemPrefersRussian() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Russian || language == QLocale::English)
            return language == QLocale::Russian;
    }
    return false;
}

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void useLanguage(Language language) {
    const bool russian =
        language == Language::Russian || (language == Language::System && systemPrefersRussian());
    QLocale::setDefault(QLocale(russian ? QLocale::Russian : QLocale::English));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (russian)
        install("qtbase_ru", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a catalogue too, for its plurals.
    install("lineup_" + languageCode(), ":/translations");
}

QString languageCode() {
    return QLocale().language() == QLocale::Russian ? "ru" : "en";
}

} // namespace lineup::app
