#pragma once

#include "support/user.h"

// The rows of the lineup and of other lists, found by what they say.
namespace lineup::test {

/// The index of the first row that a screen reader reads as starting with that name.
inline int indexOfRowNamed(const User& user, const QString& name, const QString& list) {
    const QStringList rows = user.rows(list);
    for (int index = 0; index < rows.size(); ++index) {
        if (rows.at(index).startsWith(name))
            return index;
    }
    qFatal("There is no row %s in %s", qUtf8Printable(name), qUtf8Printable(list));
}

/// What a screen reader says for that row.
inline QString rowNamed(const User& user, const QString& name, const QString& list = "lineup") {
    return user.rows(list).at(indexOfRowNamed(user, name, list));
}

inline void clickRowNamed(const User& user, const QString& name, const QString& list = "lineup") {
    user.clickRow(indexOfRowNamed(user, name, list), list);
}

} // namespace lineup::test
