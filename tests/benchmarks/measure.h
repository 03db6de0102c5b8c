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

inline double percentile(QList<double> values, int percent) {
    std::ranges::sort(values);
    return values.at((values.size() - 1) * percent / 100);
}

inline double median(const QList<double>& values) {
    return percentile(values, 50);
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
