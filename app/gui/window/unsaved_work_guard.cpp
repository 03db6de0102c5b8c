#include "gui/window/unsaved_work_guard.h"

#include "presentation/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

UnsavedWorkGuard::UnsavedWorkGuard(Store& store, MessageArea& messages, Exporter& exporter)
    : m_store(store), m_messages(messages), m_exporter(exporter) {
    connect(&store, &Store::errorChanged, this, &UnsavedWorkGuard::showError);
    showError();
}

void UnsavedWorkGuard::showError() {
    const std::optional<Store::Error>& error = m_store.error();
    if (!error) {
        m_messages.setSavingWarning({});
    } else if (const auto* failure = std::get_if<Store::WriteFailed>(&*error)) {
        m_messages.setSavingWarning(
            {.message = Text::tr("Your work cannot be saved in %1 (%2). Lineup keeps trying.")
                            .arg(QDir::toNativeSeparators(m_store.folder()), failure->detail),
             .remedy = Text::tr("Export it all…"),
             .apply = [this] { m_exporter.saveEverything(); }});
    } else {
        const QString computer = std::get<FolderLock::HeldByOther>(*error).computer;
        const bool here = computer.isEmpty() || computer == QSysInfo::machineHostName();
        const QString message =
            here ? Text::tr("Another Lineup window on this computer is saving your work, so this one is not.")
                 : Text::tr("Lineup is open on the computer %1, so this window is not saving your work.")
                       .arg(inQuotes(computer.toStdString()));
        m_messages.setSavingWarning({.message = message,
                                     .remedy = Text::tr("Save here instead"),
                                     .apply = [this] { m_store.takeOver(); }});
    }
}

bool UnsavedWorkGuard::mayClose(QWidget* window) {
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
