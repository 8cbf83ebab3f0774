#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/workspace/workspace.h"
#include "emulator/preferences.h"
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
    std::ignore = document.openUnsaved(pack);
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
    report(u"Maze stroke, built-in pack"_qs, strokeMs(Document().pack(), AssetKind::Maze), u"ms"_qs,
           atMost(8));
    report(u"Maze stroke, largest pack"_qs, strokeMs(largest, AssetKind::Maze), u"ms"_qs, atMost(8));
    report(u"Sprite stroke, largest pack"_qs, strokeMs(largest, AssetKind::Sprite), u"ms"_qs, atMost(8));

    const QTemporaryDir folder;
    const QString path = folder.filePath(u"largest.brick"_qs);
    Document document;
    if (!document.openUnsaved(largest) || !document.save(path))
        return skip(u"Open, save and compile"_qs, u"the pack could not be saved"_qs);
    const auto measure = [](const QString& what, const std::function<void()>& work) {
        report(what + u" the largest pack"_qs, medianMs(9, work), u"ms"_qs, atMost(100));
    };
    measure(u"Save"_qs, [&] { std::ignore = document.save(path); });
    measure(u"Open"_qs, [&] { std::ignore = document.open(path); });
    measure(u"Compile"_qs, [&] { std::ignore = compile(largest); });
}

const Benchmark kEditorBenchmark("editor", measureEditor);

} // namespace
} // namespace brick::bench
