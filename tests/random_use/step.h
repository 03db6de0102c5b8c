#pragma once

#include <QStringList>

namespace lineup::test {

/// One thing that the user does. As text it is one line, such as `click board 40 75`, with an optional
/// remark after ` # `. A word that has spaces or line ends is percent-encoded. `Player` lists the verbs.
struct Step {
    QStringList words;
    QString remark{};

    static Step fromLine(const QString& line) {
        Step step{.words = line.section(" # ", 0, 0).split(' '), .remark = line.section(" # ", 1)};
        for (QString& word : step.words)
            word = QString::fromUtf8(QByteArray::fromPercentEncoding(word.toUtf8()));
        return step;
    }

    QString toLine() const {
        QStringList encoded = words;
        for (QString& word : encoded)
            word = QString::fromLatin1(word.toUtf8().toPercentEncoding("+/"));
        return encoded.join(' ') + (remark.isEmpty() ? QString() : " # " + remark.simplified());
    }
};

} // namespace lineup::test
