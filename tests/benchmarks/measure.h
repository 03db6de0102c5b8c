#pragma once

#include <QElapsedTimer>
#include <QList>

#include <algorithm>
#include <cstdio>

namespace lineup::test {

void measureLaunch();
void measureFrames();
void measureSolving();
void measureJudging();

inline double median(QList<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

template <typename Work>
double millisecondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline void report(const char* measure, double value, const char* baseline, double baseValue,
                   const char* unit) {
    std::printf("%-44s %9.2f %-4s| %-26s %9.2f %-4s| %.2fx\n", measure, value, unit, baseline, baseValue,
                unit, value / baseValue);
    std::fflush(stdout);
}

} // namespace lineup::test
