#pragma once

#include <lineup/puzzle.h>

#include <QListWidget>

namespace lineup::app {

/// Small boards in rows, each with a verdict under it.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    struct Tile {
        std::optional<Puzzle> puzzle; ///< A question mark stands in for none.
        QString title{};
        QString verdict{};
        bool good = true;
    };

    /// `titleLines` is the room for each title.
    Gallery(const char* name, const QString& accessibleName, int titleLines);

    void setTiles(const QList<Tile>& tiles);

signals:
    void chosen(int index);

private:
    QList<Tile> m_tiles;
};

} // namespace lineup::app
