#include "gui/window/unsaved_work_guard.h"

#include "presentation/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

Warning savingWarning(Store& store, Exporter& exporter) {
    const std::optional<Store::Error>& error = store.error();
    if (!error)
        return {};
    if (const auto* failure = std::get_if<Store::WriteFailed>(&*error)) {
        return {.message = Text::tr("Your work cannot be saved in %1 (%2). Lineup keeps trying.")
                               .arg(QDir::toNativeSeparators(store.folder()), failure->detail),
                .remedy = Text::tr("Export it all…"),
                .apply = [&exporter] { exporter.saveEverything(); }};
    }
    const QString computer = std::get<FolderLock::HeldByOther>(*error).computer;
    const bool here = computer.isEmpty() || computer == QSysInfo::machineHostName();
    const QString message =
        here ? Text::tr("Another Lineup window on this computer is saving your work, so this one is not.")
             : Text::tr("Lineup is open on the computer %1, so this window is not saving your work.")
                   .arg(inQuotes(computer.toStdString()));
    return {
        .message = message, .remedy = Text::tr("Save here instead"), .apply = [&store] { store.takeOver(); }};
}

bool mayClose(Store& store, Exporter& exporter, QWidget* window) {
    store.flush();
    if (!store.hasUnsavedWork())
        return true;
    QMessageBox box(QMessageBox::NoIcon, "Lineup",
                    Text::tr("Your latest changes could not be saved. Export your puzzles before you quit?"),
                    QMessageBox::Cancel, window);
    QPushButton* save = box.addButton(Text::tr("Export it all…"), QMessageBox::AcceptRole);
    const QPushButton* quit = box.addButton(Text::tr("Quit anyway"), QMessageBox::DestructiveRole);
    box.setDefaultButton(save);
    box.exec();
    return box.clickedButton() == quit || (box.clickedButton() == save && exporter.saveEverything());
}

} // namespace lineup::app
