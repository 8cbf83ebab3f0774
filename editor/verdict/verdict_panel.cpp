#include "editor/verdict/verdict_panel.h"

#include "editor/verdict/verdict_overlay.h"
#include "editor/verdict/wording.h"
#include "support/literals.h"

#include <QCheckBox>
#include <QPushButton>

namespace brick::editor {

VerdictPanel::VerdictPanel(Document& document)
    : AnswerPanel(document, u"verdict"_s, new QPushButton), document_(document) {
    overlayBox().setObjectName(u"shows-route"_s);
    overlayBox().setText(tr("Show on the maze"));
    overlayBox().setStatusTip(tr("Draw the route, or mark the cells that stand in its way."));
    button().setObjectName(u"mend"_s);
    connect(&button(), &QPushButton::clicked, this, &VerdictPanel::applyFix);
    present({}, {});
}

bool VerdictPanel::search() {
    const std::pair chosen{document_.chosenMaze(), document_.chosenRules()};
    if (chosen == judged_ || chosen.first.hasTiles())
        return false;
    judged_ = chosen;
    job_.start([maze = chosen.first, rules = chosen.second](QPromise<Answer>& promise) {
        const auto isCancelled = [&] { return promise.isCanceled(); };
        const auto verdict = solver::judge(maze, rules, solver::Budget(solver::kVerdictTime, isCancelled));
        promise.addResult(Answer{verdict});
        if (const auto fix =
                findWallFix(maze, rules, verdict, solver::Budget(solver::kWallFixTime, isCancelled)))
            promise.addResult(Answer{verdict, fix});
    });
    return true;
}

void VerdictPanel::present(const std::optional<solver::Verdict>& verdict,
                           std::optional<solver::WallFix> fix) {
    verdict_ = verdict;
    fix_ = fix;

    button().setVisible(fix.has_value());
    if (fix) {
        button().setText(fix->addsWall ? tr("Mend: add a wall") : tr("Mend: remove a wall"));
        button().setToolTip(describe(*fix));
    }
    using enum theme::Tone;
    if (!verdict)
        return showAnswer(tr("Searching…"), Info, {});
    const theme::Tone tone = verdict->isBeatable()                       ? Success
                             : verdict->loop == solver::Loop::Impossible ? Error
                                                                         : Warning;
    showAnswer(headlineOf(*verdict), tone, reasonOf(*verdict));
}

void VerdictPanel::applyFix() {
    if (fix_ && !isAnswerOld())
        std::ignore = document_.edit(fix_->appliedTo(document_.chosenMaze()), tr("Mend maze"));
}

void VerdictPanel::paintOverlay(QPainter& painter) const {
    if (verdict_ && overlayBox().isChecked())
        paintVerdict(painter, *verdict_);
    if (fix_ && overlayBox().isChecked())
        paintWallFix(painter, *fix_);
}

} // namespace brick::editor
