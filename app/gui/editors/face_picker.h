#pragma once

#include <lineup/dice/face.h>

#include <QBoxLayout>
#include <QHash>
#include <QToolButton>

namespace lineup::app {

/// The options for one face of a die: swatches for its colour, above its numbers and styles.
class FacePicker : public QWidget {
    Q_OBJECT

public:
    FacePicker();

    void setFace(Face face);
    /// Picks the option that has this key. Returns false if none has.
    bool pickByKey(int key);

    QSize minimumSizeHint() const override;

signals:
    void picked(lineup::Face face);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// An option that sets one part of the face to `value`.
    template <typename Value>
    QAction* addOption(Value Face::* part, Value value, const QString& text, int key);
    QLayout* makeSwatches();
    QWidget* makeNumbers();
    QWidget* makeStyles();

    Face m_face;
    QWidget* m_numbers = nullptr;
    QWidget* m_styles = nullptr;
    QBoxLayout* m_numbersAndStyles = nullptr;
    QHash<int, QAction*> m_optionsByKey;
    QList<QToolButton*> m_swatches;
};

} // namespace lineup::app
