#include "gui/window/safeguard.h"

#include "presentation/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

Safeguard::Safeguard(Store& store, Messenger& messenger, Exporter& exporter, QWidget* window)
    : m_store(store), m_messenger(messenger), m_exporter(exporter) {
    window->installEventFilter(this);
    connect(&store, &Store::troubleChanged, this, &Safeguard::showTrouble);
    showTrouble();
}

bool Safeguard::eventFilter(QObject* target, QEvent* event) {
    if (event->type() != QEvent::Close || mayClose(static_cast<QWidget*>(target)))
        return false;
    event->ignore();
    return true;
}

void Safeguard::showTrouble() {
    const auto& trouble = m_store.trouble();
    if (!trouble) {
        m_messenger.showSavingTrouble({});
    } else if (!trouble->owner) {
        m_messenger.showSavingTrouble(
            {.message = Text::tr("Your work cannot be saved in %1 (%2). Lineup keeps trying.")
                            .arg(QDir::toNativeSeparators(m_store.folder()), trouble->detail),
             .remedy = Text::tr("Export it all…"),
             .apply = [this] { m_exporter.saveEverything(); }});
    } else {
        const bool here = trouble->owner->isEmpty() || trouble->owner == QSysInfo::machineHostName();
        m_messenger.showSavingTrouble(
            {.message =
                 here ? Text::tr(
                            "Another Lineup window on this computer is saving your work, so this one is not.")
                      : Text::tr("Lineup is open on the computer %1, so this window is not saving your work.")
                            .arg(inQuotes(trouble->owner->toStdString())),
             .remedy = Text::tr("Save here instead"),
             .apply = [this] { m_store.takeOver(); }});
    }
}

bool Safeguard::mayClose(QWidget* window) {
    m_store.flush();
    if (!m_store.hasUnsavedWork())
        return true;
    QMessageBox box(QMessageBox::NoIcon, "Lineup",
                    Text::tr("Your latest changes could not be saved. Export your puzzles before you quit?"),
                    QMessageBox::Cancel, window);
    QPushButton* save = box.addButton(Text::tr("Export it all…"), QMessageBox::AcceptRole);
    const QPushButton* quit = box.addButton(Text::tr("Quit anyway"), QMessageBox::DestructiveRole);
    box.setDefaultButton(save);
    box.exec();
    return box.clickedButton() == quit || (box.clickedButton() == save && m_exporter.saveEverything());
}

} // namespace lineup::app
