#include "gui/widgets/accessibility.h"

#include "gui/widgets/cell_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace lineup::app {
namespace {

void report(QAccessibleEvent&& event, int child) {
    event.setChild(child);
    QAccessible::updateAccessibility(&event);
}

// NOLINTNEXTLINE(misc-multiple-inheritance): both are Qt's interfaces, made to be combined.
class AccessibleCell : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(CellView* view, int cell) : m_view(view), m_cell(cell) {}

    bool isValid() const override { return m_view && m_cell < m_view->cellCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_view->window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text which) const override {
        if (which == QAccessible::Description && m_cell == m_view->cursorCell())
            return m_view->accessibleDescription();
        if (which != QAccessible::Name)
            return {};
        m_readName = m_view->cellName(m_cell);
        return *m_readName;
    }

    QRect rect() const override {
        return m_view->cellShape(m_cell).boundingRect().toRect().translated(m_view->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_cell == m_view->cursorCell();
        state.checkable = true;
        m_readChecked = m_view->isCellChecked(m_cell);
        state.checked = *m_readChecked;
        state.invisible = !m_view->isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }

    void doAction(const QString& action) override {
        m_view->setCursorCell(m_cell);
        m_view->setFocus();
        if (action == pressAction())
            m_view->activate(m_cell);
    }

    void reportChanges() const {
        const bool switched = m_readChecked && m_readChecked != m_view->isCellChecked(m_cell);
        const bool renamed = m_readName && m_readName != m_view->cellName(m_cell);
        QAccessible::State checked;
        checked.checked = true;
        if (switched)
            report(QAccessibleStateChangeEvent(m_view, checked), m_cell);
        if (renamed)
            report({m_view, QAccessible::NameChanged}, m_cell);
    }

private:
    QPointer<CellView> m_view;
    int m_cell;
    // A screen reader keeps what it has read, until it is told of a change.
    mutable std::optional<QString> m_readName;
    mutable std::optional<bool> m_readChecked;
};

class AccessibleCellView : public QAccessibleWidget {
public:
    explicit AccessibleCellView(CellView* view)
        : QAccessibleWidget(view, QAccessible::Grouping), m_view(view) {}

    ~AccessibleCellView() override {
        for (const QAccessible::Id id : std::as_const(m_cells))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_view->cellCount(); }
    QAccessibleInterface* child(int index) const override {
        // The number of cells can change, so their objects are made as they are needed.
        for (auto cell = static_cast<int>(m_cells.size()); cell < childCount(); ++cell)
            m_cells << QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, cell));
        return index < childCount() ? QAccessible::accessibleInterface(m_cells.value(index)) : nullptr;
    }
    QAccessibleInterface* focusChild() const override {
        return m_view->hasFocus() ? child(m_view->cursorCell()) : nullptr;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        const std::optional<int> cell = m_view->cellAt(m_view->mapFromGlobal(QPointF(x, y)));
        return cell ? child(*cell) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* wanted) const override {
        const auto found = std::ranges::find(m_cells, wanted, &QAccessible::accessibleInterface);
        return found == m_cells.end() ? -1 : static_cast<int>(found - m_cells.begin());
    }

private:
    CellView* m_view;
    mutable QList<QAccessible::Id> m_cells;
};

QAccessibleInterface* cellFactory(const QString& className, QObject* object) {
    return className == CellView::staticMetaObject.className()
               ? new AccessibleCellView(static_cast<CellView*>(object))
               : nullptr;
}

} // namespace

void installCellAccessibility() {
    QAccessible::installFactory(cellFactory);
}

void reportCellFocused(CellView& view) {
    if (view.hasFocus())
        report({&view, QAccessible::Focus}, view.cursorCell());
}

void reportCellsChanged(CellView& view) {
    const QAccessibleInterface* group = QAccessible::queryAccessibleInterface(&view);
    for (int index = 0; index < group->childCount(); ++index) {
        if (const auto* cell = dynamic_cast<const AccessibleCell*>(group->child(index)))
            cell->reportChanges();
    }
}

// Before Qt 6.8, an announcement reaches a screen reader only as a change to the focused object.
void announce(QWidget* source, const QString& text) {
    static QPointer<QWidget> lastSpeaker;
    QWidget* focus = source->window()->focusWidget();
    if (lastSpeaker && lastSpeaker != focus)
        lastSpeaker->setAccessibleDescription({});
    lastSpeaker = focus;
    if (!focus || focus->accessibleDescription() == text)
        return;
    focus->setAccessibleDescription(text);
    if (auto* view = qobject_cast<CellView*>(focus))
        report({view, QAccessible::DescriptionChanged}, view->cursorCell());
}

} // namespace lineup::app
