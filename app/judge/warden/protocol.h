#pragma once

#include "judge/warden/run.h"

#include <iomanip>
#include <istream>
#include <ostream>

// Lineup writes an order to the warden's standard input, and reads a line with the outcome.
namespace lineup::warden {

/// An order ends on a closing quote, so nothing is left to read until Lineup hangs up.
inline std::ostream& operator<<(std::ostream& out, const Order& order) {
    out << order.limit.microseconds << ' ' << order.limit.bytes;
    for (const auto* list : {&order.words, &order.environment}) {
        out << ' ' << list->size();
        for (const std::string& word : *list)
            out << ' ' << std::quoted(word);
    }
    for (const auto* path : {&order.folder, &order.input, &order.output, &order.errors, &order.answer})
        out << ' ' << std::quoted(*path);
    return out;
}

inline std::istream& operator>>(std::istream& in, Order& order) {
    in >> order.limit.microseconds >> order.limit.bytes;
    for (auto* list : {&order.words, &order.environment}) {
        std::size_t count = 0;
        in >> count;
        list->resize(count);
        for (std::string& word : *list)
            in >> std::quoted(word);
    }
    for (auto* path : {&order.folder, &order.input, &order.output, &order.errors, &order.answer})
        in >> std::quoted(*path);
    return in;
}

inline std::ostream& operator<<(std::ostream& out, const Outcome& outcome) {
    return out << static_cast<int>(outcome.end) << ' ' << outcome.code << ' ' << outcome.usage.microseconds
               << ' ' << outcome.usage.bytes << '\n';
}

inline std::istream& operator>>(std::istream& in, Outcome& outcome) {
    int end = 0;
    in >> end >> outcome.code >> outcome.usage.microseconds >> outcome.usage.bytes;
    outcome.end = static_cast<End>(end);
    return in;
}

} // namespace lineup::warden
