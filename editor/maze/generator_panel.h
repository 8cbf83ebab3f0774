#pragma once

#include "editor/document/document.h"
#include "editor/maze/maze_generator.h"
#include "support/background_job.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QSlider;
class QSpinBox;

namespace brick::editor {

/// Says whether a generated maze will do. It is called off the GUI thread.
using MazeFilter = std::function<bool(const Maze&, const Rules&)>;

/// Replaces the chosen maze with a generated one: symmetric walls, or a puzzle that is proven winnable.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    explicit GeneratorPanel(Document& document);

    /// Offers a tick box. While it is ticked, seeds are tried in turn until `filter` takes one.
    void setFilter(const QString& label, MazeFilter filter);
    void generateFromNewSeed();

private:
    struct Found {
        int seed;
        Maze maze;
    };

    bool makesPuzzle() const;
    void generate();
    void generatePuzzle();
    void finish(const std::optional<Found>& found);

    Document& document_;
    QSpinBox* seed_;
    QSlider* density_;
    QSlider* difficulty_;
    QComboBox* style_;
    QCheckBox* filtered_;
    MazeFilter filter_;
    BackgroundJob<std::optional<Found>> search_{[this](const std::optional<Found>& found) { finish(found); }};
};

} // namespace brick::editor
