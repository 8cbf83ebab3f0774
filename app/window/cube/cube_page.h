#pragma once

#include <QWidget>

namespace brick::cube {
class CubeView;
class Show;
class ShowRunner;
} // namespace brick::cube

namespace brick::app {

/// The cube, above a line on how the game stands and one on the keys.
class CubePage : public QWidget {
    Q_OBJECT

public:
    explicit CubePage(cube::ShowRunner& runner);

    cube::CubeView& view() const { return *view_; }

signals:
    void realCubeWanted();

private:
    static QString statusOf(const cube::Show& show);

    cube::CubeView* view_;
};

} // namespace brick::app
