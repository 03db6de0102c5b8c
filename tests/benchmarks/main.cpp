#include "benchmarks/measure.h"
#include "support/user.h"

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    std::printf("Qt %s on %s\n", qVersion(), qPrintable(QApplication::platformName()));
    using namespace lineup::test;
    for (const auto& [name, measure] : {std::pair("launch", &measureLaunch),
                                        {"frames", &measureFrames},
                                        {"solving", &measureSolving},
                                        {"judging", &measureJudging}}) {
        if (argc == 1 || QApplication::arguments().contains(name))
            measure();
    }
}
