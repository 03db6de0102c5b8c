#pragma once

#include <lineup/dice/face.h>

#include <QWidget>

namespace lineup::app {

/// The options for one face: swatches for its colour, above its numbers and styles.
class FacePicker : public QWidget {
    Q_OBJECT

public:
    FacePicker();

    void setFace(Face face);
    /// A colour's letter, a digit, or . D I for the three styles. Returns false for any other key.
    bool pickByKey(int key);

signals:
    void picked(lineup::Face face);

private:
    template <typename Value>
    QAction* addOption(Value Face::* part, Value value, const QString& text);

    Face m_face;
};

} // namespace lineup::app
