#pragma once

#include <QEvent>
#include <QPainter>
#include <QWidget>

namespace lineup::app {

/// While it is visible, the widget that it covers looks faded. The mouse still reaches that widget.
class Veil : public QWidget {
public:
    explicit Veil(QWidget* covered) : QWidget(covered) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        covered->installEventFilter(this);
        hide();
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            resize(parentWidget()->size());
        return false;
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QColor colour = palette().color(QPalette::Window);
        colour.setAlphaF(0.7F);
        QPainter(this).fillRect(rect(), colour);
    }
};

} // namespace lineup::app
