// The least that a Qt program can do and still show a picture and answer a key: the floor for the benchmark.

#include <QApplication>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

namespace {

class BareWindow : public QWidget {
protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.fillRect(event->rect(), Qt::darkGreen);
        painter.fillRect(kLamp, isLit_ ? Qt::yellow : Qt::black);
        painter.fillRect(kLamp.translated(kLamp.width(), 0), Qt::white);
    }

    void keyPressEvent(QKeyEvent* /*event*/) override {
        isLit_ = !isLit_;
        update(kLamp);
    }

private:
    static constexpr QRect kLamp{100, 100, 40, 40};

    bool isLit_ = false;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    BareWindow window;
    window.resize(672, 480);
    window.show();
    return QApplication::exec();
}
