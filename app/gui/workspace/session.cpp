#include "gui/workspace/session.h"

namespace lineup::app {

Session::Session(Kind kind, Level level, quint64 seed)
    : m_dealer(seed), m_level(level), m_puzzle(m_dealer.deal(kind, level)) {}

Session::Session(Entries entries)
    : m_dealer(0), m_list(std::move(entries)), m_puzzle(m_list.constFirst()->puzzle) {}

void Session::toggle(int candidate) {
    if (m_ticks.contains(candidate))
        m_ticks.erase(candidate);
    else
        m_ticks.insert(candidate);
}

void Session::hint() {
    if (m_hinted && !m_givenAway.contains(*m_hinted)) {
        m_givenAway.insert(*m_hinted);
        return;
    }
    // Hints go to the user's mistakes first. With nothing ticked, those would spell out the answer.
    const Answer open = Answer::everyone(kind()) - m_givenAway;
    const Answer wrong = m_ticks.empty() ? Answer(kind()) : mistakes() & open;
    m_hinted = open.empty() ? std::nullopt : std::optional(*(wrong.empty() ? open : wrong).begin());
}

void Session::check() {
    score(mistakes());
    m_phase = Phase::Checked;
}

void Session::giveUp() {
    score(std::nullopt);
    m_phase = Phase::GivenUp;
}

void Session::next() {
    if (m_list.isEmpty()) {
        redeal(kind(), m_level);
        return;
    }
    score(std::nullopt);
    if (m_position + 1 < m_list.size())
        present(m_list.at(++m_position)->puzzle);
    else
        m_phase = Phase::Finished;
}

void Session::redeal(Kind kind, Level level) {
    m_level = level;
    present(m_dealer.deal(kind, level));
}

void Session::present(const Puzzle& puzzle) {
    m_puzzle = puzzle;
    m_answer = solve(puzzle);
    m_phase = Phase::Asking;
    m_ticks = m_givenAway = Answer(kind());
    m_hinted.reset();
}

/// A puzzle is scored once, when it leaves the asking phase.
void Session::score(const std::optional<Answer>& mistakes) {
    if (m_phase != Phase::Asking)
        return;
    ++m_played;
    if (mistakes && mistakes->empty())
        ++m_right;
    else if (!m_list.isEmpty())
        m_misses << Miss{QString::number(m_position + 1) + ". " + m_list.at(m_position)->title, mistakes};
}

} // namespace lineup::app
