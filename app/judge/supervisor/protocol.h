#pragma once

#include "judge/supervisor/run.h"

#include <iomanip>
#include <istream>
#include <ostream>

// Lineup writes a request to the supervisor's standard input, and reads a line with the outcome.
namespace lineup::supervisor {

/// A request ends with a closing quote and no line end. Any input after it means that Lineup closed the pipe.
inline std::ostream& operator<<(std::ostream& out, const Request& request) {
    out << request.limit.microseconds << ' ' << request.limit.bytes << ' ' << request.limitsFiles;
    for (const auto* list : {&request.arguments, &request.environment}) {
        out << ' ' << list->size();
        for (const std::string& word : *list)
            out << ' ' << std::quoted(word);
    }
    for (const auto* path :
         {&request.folder, &request.input, &request.output, &request.errors, &request.answer})
        out << ' ' << std::quoted(*path);
    return out;
}

inline std::istream& operator>>(std::istream& in, Request& request) {
    in >> request.limit.microseconds >> request.limit.bytes >> request.limitsFiles;
    for (auto* list : {&request.arguments, &request.environment}) {
        std::size_t count = 0;
        in >> count;
        list->resize(count);
        for (std::string& word : *list)
            in >> std::quoted(word);
    }
    for (auto* path : {&request.folder, &request.input, &request.output, &request.errors, &request.answer})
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

} // namespace lineup::supervisor
