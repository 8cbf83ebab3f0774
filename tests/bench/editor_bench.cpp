#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/workspace/workspace.h"
#include "emulator/preferences.h"
#include "support/literals.h"
#include "tests/bench/bench.h"
#include "tests/editor/largest_pack.h"

#include <QApplication>
#include <QTemporaryDir>

namespace brick::bench {
namespace {

using namespace editor;

/// From the pencil entering a cell until the canvas, the thumbnails and the phone have been painted.
double strokeMs(const Pack& pack, AssetKind kind) {
    Document document;
    std::ignore = document.openUnsaved({pack});
    document.setCurrent({kind, countOf(pack, kind) - 1});
    const emulator::Preferences preferences;
    Workspace workspace(document, preferences, [&](AssetEditor& editor) {
        if (auto* mazeEditor = qobject_cast<MazeEditor*>(&editor))
            addJudges(*mazeEditor, document);
    });
    workspace.resize(1366, 720);
    workspace.show();
    QApplication::processEvents();

    Drawing& drawing = static_cast<GridEditor&>(workspace.editor()).drawing();
    const Point cell{2, 1};
    return medianMs(200, [&] {
        drawing.press(cell, drawing.sheet().picture.at(cell) == Pixel::Ink ? Drawing::Button::Erase
                                                                           : Drawing::Button::Draw);
        QApplication::processEvents();
    });
}

void measureEditor() {
    const Pack largest = test::largestPack();
    report(u"Maze stroke, built-in pack"_s, strokeMs(Document().pack(), AssetKind::Maze), u"ms"_s, atMost(8));
    report(u"Maze stroke, largest pack"_s, strokeMs(largest, AssetKind::Maze), u"ms"_s, atMost(8));
    report(u"Sprite stroke, largest pack"_s, strokeMs(largest, AssetKind::Sprite), u"ms"_s, atMost(8));

    const QTemporaryDir folder;
    const QString path = folder.filePath(u"largest.brick"_s);
    Document document;
    if (!document.openUnsaved({largest}) || !document.save(path))
        return skip(u"Open, save and compile"_s, u"the pack could not be saved"_s);
    const auto measure = [](const QString& what, const std::function<void()>& work) {
        report(what + u" the largest pack"_s, medianMs(9, work), u"ms"_s, atMost(100));
    };
    measure(u"Save"_s, [&] { std::ignore = document.save(path); });
    measure(u"Open"_s, [&] { std::ignore = document.open(path); });
    measure(u"Compile"_s, [&] { std::ignore = compile(largest); });
}

const Benchmark kEditorBenchmark("editor", measureEditor);

} // namespace
} // namespace brick::bench
