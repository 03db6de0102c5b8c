// The baseline for launch time and memory: a main window with nothing in it.
#include <QApplication>
#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    // As large as Lineup's first window, so that both pay for the same pixels.
    window.resize(QSize(74, 50) * qEnvironmentVariableIntValue("LINE_HEIGHT"));
    window.show();
    return QApplication::exec();
}
