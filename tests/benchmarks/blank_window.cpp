// The baseline for launch time and memory: a main window with nothing in it.
// With --label it shows a little text, and so pays for loading fonts.
#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    // As large as Lineup's first window, so that both pay for the same pixels.
    window.resize(QSize(74, 50) * qEnvironmentVariableIntValue("LINE_HEIGHT"));
    if (QApplication::arguments().contains("--label"))
        window.setCentralWidget(new QLabel("One word"));
    window.show();
    return QApplication::exec();
}
