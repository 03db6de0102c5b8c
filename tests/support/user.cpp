#include "support/user.h"

#include "gui/widgets/cell_view.h"

#include <QAccessible>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSignalSpy>
#include <qpa/qwindowsysteminterface.h>

namespace lineup::test {
namespace {

template <typename Widget>
Widget* required(Widget* widget, const QString& name) {
    if (!widget)
        qFatal("The user cannot see %s", qUtf8Printable(name));
    return widget;
}

QAccessibleInterface* cellNamed(QWidget* view, const QString& start) {
    const QAccessibleInterface* parent = QAccessible::queryAccessibleInterface(view);
    for (int i = 0; i < parent->childCount(); ++i) {
        if (parent->child(i)->text(QAccessible::Name).startsWith(start))
            return parent->child(i);
    }
    return required<QAccessibleInterface>(nullptr, start);
}

void dropOn(QWidget* target, QPoint place, const QMimeData& data, Qt::DropAction action) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(QPointF(place), action, &data, Qt::LeftButton, {});
#else
    QDragEnterEvent enter(place, action, &data, Qt::LeftButton, {});
#endif
    QCoreApplication::sendEvent(target, &enter);
    QDropEvent release(place, action, &data, Qt::LeftButton, {});
    if (enter.isAccepted())
        QCoreApplication::sendEvent(target, &release);
}

/// The items to click in turn to reach a command: those that open menus, and then its own. It is empty if
/// the command is not there.
QList<QAction*> routeTo(const QString& command, const QList<QAction*>& items) {
    for (QAction* item : items) {
        if (item->objectName() == command || item->text() == command)
            return {item};
        if (const auto rest = item->menu() ? routeTo(command, item->menu()->actions()) : QList<QAction*>();
            !rest.isEmpty())
            return QList{item} + rest;
    }
    return {};
}

/// A menu ignores a click unless the mouse has moved to it.
void moveAndClick(const QWidget* widget, QPoint point) {
    QWindow* window = widget->window()->windowHandle();
    const QPoint target = widget->mapTo(widget->window(), point);
    QTest::mouseMove(window, target - QPoint(10, 0));
    QTest::mouseMove(window, target);
    QTest::mouseClick(window, Qt::LeftButton, {}, target);
}

/// The first item of the route has been clicked.
void followRoute(const QList<QAction*>& route) {
    for (qsizetype step = 1; step < route.size(); ++step) {
        const QMenu* menu = route[step - 1]->menu();
        QTRY_VERIFY(menu->isVisible());
        moveAndClick(menu, menu->actionGeometry(route[step]).center());
    }
}

QString spokenBy(const QAccessibleInterface* object) {
    if (!object || object->state().invisible)
        return {};
    QStringList texts{object->text(QAccessible::Name), object->text(QAccessible::Description),
                      object->text(QAccessible::Value)};
    for (int i = 0; i < object->childCount(); ++i)
        texts << spokenBy(object->child(i));
    return texts.join('\n');
}

} // namespace

void User::launch(const QStringList& files) {
    m_application.reset();
    m_application = std::make_unique<app::Application>(dataFolder(), 1);
    if (!m_application->start(files))
        qFatal("Another window took over");
    activate();
}

void User::activate() const {
    QCoreApplication::processEvents();
    window()->activateWindow();
    if (!QTest::qWaitFor([this] { return QApplication::activeWindow() == window(); }))
        qFatal("The window did not come up");
}

void User::waitForLayout() const {
    constexpr int turns = 10;
    for (int turn = 0; turn < turns; ++turn)
        QCoreApplication::processEvents();
    window()->repaint();
}

QString User::text(const QString& name) const {
    const QWidget* widget = required(see(name), name);
    return widget->property(qobject_cast<const QLabel*>(widget) ? "text" : "plainText").toString();
}

QStringList User::rows(const QString& list) const {
    QStringList names;
    if (const auto* cells = see<app::CellView>(list)) {
        for (int cell = 0; cell < cells->cellCount(); ++cell)
            names << cells->cellName(cell);
        return names;
    }
    const QAbstractItemModel* model = required(see<QListView>(list), list)->model();
    for (int row = 0; row < model->rowCount(); ++row) {
        const QVariant spoken = model->index(row, 0).data(Qt::AccessibleTextRole);
        names << (spoken.isValid() ? spoken : model->index(row, 0).data()).toString();
    }
    return names;
}

QString User::square(const QString& name) const {
    return cellNamed(required(see("board"), "board"), name)->text(QAccessible::Name);
}

QString User::everythingSpoken() const {
    QCoreApplication::processEvents();
    return spokenBy(QAccessible::queryAccessibleInterface(window()));
}

Kind User::currentTab() const {
    const auto buttons = see("tabs")->findChildren<QToolButton*>();
    return allKinds.at(std::ranges::find_if(buttons, &QToolButton::isChecked) - buttons.begin());
}

bool User::isEnabled(const QString& command) const {
    QCoreApplication::processEvents();
    return required(window()->findChild<QAction*>(command), command)->isEnabled();
}

void User::click(const QString& button) const {
    QTest::mouseClick(required(see<QAbstractButton>(button), button), Qt::LeftButton);
}

void User::clickTab(const QString& bar, const QString& text) const {
    const auto buttons = required(see(bar), bar)->findChildren<QToolButton*>();
    const auto found = std::ranges::find(buttons, text, &QToolButton::text);
    const QToolButton* button = required(found == buttons.end() ? nullptr : *found, text);
    waitForLayout();
    QTest::mouseClick(window()->windowHandle(), Qt::LeftButton, {},
                      button->mapTo(window(), button->rect().center()));
}

QPoint User::placeOf(const QString& view, const QString& start) const {
    QWidget* widget = required(see(view), view);
    return widget->mapFromGlobal(cellNamed(widget, start)->rect().center());
}

void User::clickSquares(const QString& names, Qt::MouseButton button) const {
    for (const QString& name : names.split(' '))
        QTest::mouseClick(see("board"), button, {}, placeOf("board", name));
}

void User::hoverSquare(const QString& name) const {
    QTest::mouseMove(window()->windowHandle(), see("board")->mapTo(window(), placeOf("board", name)));
}

void User::turnWheel(int angle) const {
    const QPointF place = see("board")->mapTo(window(), placeOf("board", "d4"));
    QWheelEvent turn(place, window()->mapToGlobal(place), {}, {0, -angle}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window()->windowHandle(), &turn);
}

void User::carry(const QString& from, const QString& to) const {
    const QPoint start = (placeOf("board", from.left(2)) + placeOf("board", from.right(2))) / 2;
    QTest::mousePress(see("board"), Qt::LeftButton, {}, start);
    QTest::mouseMove(see("board"), placeOf("board", to));
}

void User::letGo(const QString& square) const {
    QTest::mouseRelease(see("board"), Qt::LeftButton, {}, placeOf("board", square));
}

void User::drag(const QString& from, const QString& to) const {
    carry(from, to);
    letGo(to);
}

void User::clickCell(const QString& view, const QString& start) const {
    QTest::mouseClick(see(view), Qt::LeftButton, {}, placeOf(view, start));
}

void User::clickRow(int row, const QString& list, Qt::KeyboardModifiers modifiers) const {
    if (auto* cells = see<app::CellView>(list)) {
        cells->setFocus();
        QTest::mouseClick(cells, Qt::LeftButton, modifiers,
                          cells->cellShape(row).boundingRect().center().toPoint());
        return;
    }
    auto* view = required(see<QAbstractItemView>(list), list);
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
}

void User::dragRow(int row, int below) const {
    auto* view = required(see<QListView>("collectionList"), "the collection");
    const QPoint to = view->visualRect(view->model()->index(below, 0)).bottomLeft() + QPoint(20, -4);
    const QPoint from = view->visualRect(view->model()->index(row, 0)).center();
    QTest::mousePress(view->viewport(), Qt::LeftButton, {}, from);
    // The offscreen platform carries no drag, so the drop is sent as a desktop would send it.
    const std::unique_ptr<QMimeData> data(view->model()->mimeData(view->selectionModel()->selectedIndexes()));
    view->setDragDropMode(QAbstractItemView::DragDrop);
    dropOn(view->viewport(), to, *data, Qt::MoveAction);
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, to);
}

void User::answer(const QString& choice) const {
    std::ignore = QTest::qWaitFor([this] { return see<QMessageBox>({}) != nullptr; }, 60'000);
    const auto buttons = required(see<QMessageBox>({}), "a question")->buttons();
    const auto button = std::ranges::find(buttons, choice, &QAbstractButton::text);
    QTest::mouseClick(required(button == buttons.end() ? nullptr : *button, choice), Qt::LeftButton);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    activate();
}

void User::confirm(const QString& button) const {
    std::ignore = QTest::qWaitFor([&] { return see(button) != nullptr; }, 60'000);
    click(button);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    activate();
}

void User::openHomework(const QString& file, const QString& pupil) const {
    window()->importFiles({file});
    std::ignore = QTest::qWaitForWindowActive(required(see("pupilName"), "pupilName")->window());
    type(pupil);
    confirm("solveHomework");
}

void User::doubleClick(const QWidget* widget, QPoint place) const {
    waitForLayout();
    QTest::mouseDClick(window()->windowHandle(), Qt::LeftButton, {}, widget->mapTo(window(), place));
}

void User::hold(const QString& combination) const {
    const QKeyCombination keys = QKeySequence(combination)[0];
    for (int press = 0; press < 30; ++press) {
        QWindowSystemInterface::handleKeyEvent(window()->windowHandle(), QEvent::KeyPress, keys.key(),
                                               keys.keyboardModifiers(), {}, press > 0);
        waitForLayout();
    }
}

void User::giveName(const QString& name, const std::function<void()>& open) const {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
            dialog->setTextValue(name);
            QTest::keyClick(dialog, Qt::Key_Return);
        }
    });
    watch.start(20);
    open();
    activate();
}

void User::choose(const QString& command) const {
    QCoreApplication::processEvents();
    QList<QAction*> menus =
        window()->menuBar()->isVisible() ? window()->menuBar()->actions() : QList<QAction*>();
    for (const QToolButton* button : window()->findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() && button->defaultAction()->menu()) {
            // Some menus are filled only as they open.
            emit button->defaultAction()->menu()->aboutToShow();
            menus << button->defaultAction();
        }
    }
    const QList<QAction*> route = routeTo(command, menus);
    const bool isOffered = !route.isEmpty() && std::ranges::all_of(route, &QAction::isEnabled);
    if (!QTest::qVerify(isOffered, "isOffered", qUtf8Printable(command), __FILE__, __LINE__) || !isOffered)
        return;

    std::optional<QSignalSpy> triggered(std::in_place, route.back(), &QAction::triggered);
    if (const QMenuBar* bar = window()->menuBar(); bar->actions().contains(route.front())) {
        moveAndClick(bar, bar->actionGeometry(route.front()).center());
        followRoute(route);
    } else {
        // In Qt 6.4 and 6.8, the press returns only when the button's menu closes. So the rest runs in a
        // timer.
        const QWidget* button = see(route.front()->objectName());
        const QPoint centre = button->mapTo(window(), button->rect().center());
        QTimer::singleShot(0, [&] {
            QTest::mouseRelease(window()->windowHandle(), Qt::LeftButton, {}, centre);
            const QList<QAction*> opened = routeTo(command, {route.front()});
            triggered.emplace(opened.back(), &QAction::triggered);
            followRoute(opened);
            route.front()->menu()->close();
        });
        QTest::mousePress(window()->windowHandle(), Qt::LeftButton, {}, centre);
        QCoreApplication::processEvents();
    }
    QCOMPARE(triggered->size(), 1);
    if (!QApplication::activeModalWidget())
        activate();
}

void User::press(const QString& combination) const {
    const QKeySequence keys(combination);
    QCoreApplication::processEvents();
    // QTest knows only Latin keys.
    if (keys[0].key() > 0xFF && keys[0].key() < Qt::Key_Escape)
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), keys[0].key(),
                            QChar(static_cast<char16_t>(keys[0].key())).toLower(),
                            keys[0].keyboardModifiers());
    else
        QTest::keyClick(QApplication::focusWidget(), keys[0].key(), keys[0].keyboardModifiers());
}

void User::type(const QString& text) const {
    for (const QChar c : text) {
        QCoreApplication::processEvents();
        QWidget* focus = required(
            window()->isActiveWindow() ? window()->focusWidget() : QApplication::focusWidget(), "a focus");
        QTest::sendKeyEvent(QTest::Click, focus,
                            c == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(c.toUpper().unicode()),
                            QString(c), {});
    }
}

void User::paste(const QString& text) const {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

void User::collect(const QString& text) const {
    paste(text);
    confirm("addImported");
}

void User::drop(const QMimeData& data) const {
    dropOn(window(), window()->rect().center(), data, Qt::CopyAction);
}

QString User::answerFileDialog(const QString& path, const std::function<void()>& open) {
    QString offered;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (QWidget* box = QApplication::activeModalWidget(); box && box->inherits("QMessageBox")) {
            QTest::keyClick(box, Qt::Key_Y, Qt::AltModifier);
        } else if (auto* dialog = qobject_cast<QFileDialog*>(box); dialog && offered.isNull()) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            offered = "" + name->text();
            name->setText(path);
            QCoreApplication::postEvent(name, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        }
    });
    watch.start(20);
    QWidget* caller = QApplication::activeWindow();
    // A dialog that closes first leaves its own window to come back to.
    const QPointer<QWidget> dialog = caller;
    QWidget* behind = caller->parentWidget() ? caller->parentWidget()->window() : caller;
    open();
    caller = dialog && dialog->isVisible() ? caller : behind;
    caller->activateWindow();
    if (!QTest::qWaitForWindowActive(caller))
        qFatal("The window did not come back");
    return offered;
}

} // namespace lineup::test
