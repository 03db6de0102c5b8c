#include "gui/window/unsaved_work_guard.h"

#include "presentation/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

Warning savingWarning(Store& store, Exporter& exporter) {
    if (!store.error())
        return {};
    return {.message = Text::tr("Your work cannot be saved in %1 (%2). Lineup keeps trying.")
                           .arg(QDir::toNativeSeparators(store.folder()), *store.error()),
            .remedy = Text::tr("Export it all…"),
            .apply = [&exporter] { exporter.saveEverything(); }};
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
    if (box.clickedButton() == save)
        return exporter.saveEverything();
    return box.clickedButton() == quit;
}

} // namespace lineup::app
