#pragma once

#include <QCollator>
#include <QList>
#include <QMap>
#include <QString>
#include <QUuid>

#include <optional>

namespace lineup::app {

/// The id that the same text always gives, on any computer and in any release.
QUuid idDerivedFrom(const QString& text);

/// The name without its letter case, its extra spaces, and any choice in how Unicode composes a letter.
QString comparableName(const QString& name);

/// "Anna (2)".
inline QString withNamesakeNumber(const QString& name, int number) {
    return name + " (" + QString::number(number) + ')';
}

/// A person whose work Lineup keeps or marks. Only the id says who it is: a name is a label, which may change
/// and which two pupils may share.
struct Pupil {
    static constexpr int maxNameLength = 40; ///< Of a name that is typed.
    static constexpr QUuid guestId{};        ///< The guest is whoever has not given a name.

    QUuid id = guestId;
    QString name{};

    /// Somebody new, even if another pupil has that name.
    static Pupil create(const QString& name);
    /// The pupil behind a file that has a name and no id. Names that match give one id.
    static Pupil knownAs(const QString& name);

    bool isGuest() const { return id == guestId; }
    /// Whether the name has a second word or an initial. "Anna (2)" has none.
    bool hasSurname() const { return name.section(" (", 0, 0).contains(' '); }
    /// Compares by `comparableName`.
    bool isCalled(const QString& other) const;
};

/// The order of a class list: by name in Lineup's language, with "2" before "10", and then by id.
class ClassListOrder {
public:
    ClassListOrder() { m_collator.setNumericMode(true); }

    bool operator()(const Pupil& a, const Pupil& b) const;

private:
    QCollator m_collator;
};

/// The row that a pupil's has become part of. `merges` leads from each merged row to the one that was kept.
/// Two computers' merges may form a chain, or a ring.
QUuid rowAfterMerges(const QUuid& pupil, const QMap<QUuid, QUuid>& merges);

/// The pupil with exactly that name, or else the only one whose name matches.
std::optional<Pupil> pupilCalled(const QString& name, const QList<Pupil>& pupils);

} // namespace lineup::app
