#pragma once

#include "gui/model/hand_in.h"

// Results as text. The sentences at the top are for people, and Lineup reads only the facts below them.
namespace lineup::app {

/// `attempts` are at one homework, in their order.
QString resultsText(const QList<Round>& attempts, const Pupil& pupil,
                    const QDateTime& time = QDateTime::currentDateTime());

/// What the teacher gets from that text.
QList<HandIn> handInsOf(const QList<Round>& attempts, const Pupil& pupil, const QDateTime& time);

enum class ResultsError : quint8 { Damaged, NewerRelease, SecondTry };

// For these, `header` is the text above the first separator, and `entries` are the file's puzzles.
bool isResults(const QString& header);
/// `origin` differs for any two texts that may be two pupils', as their paths do.
std::variant<ResultsFile, ResultsError> readResults(const QString& header, const Entries& entries,
                                                    const QString& fileName, const QString& origin);

} // namespace lineup::app
