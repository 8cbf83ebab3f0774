#include "editor/cube/cube_editor.h"

#include "cube/host/pack_settings.h"
#include "cube/view/cube_view.h"
#include "editor/forms/record_editor.h"
#include "editor/widgets/eliding_combo.h"
#include "editor/widgets/fold.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace brick::editor {
namespace {

constexpr int kGames = 1000;

/// Every field but the personality, which is picked by name.
class CubeForm final : public RecordEditor {
public:
    explicit CubeForm(Document& document) : RecordEditor(document, AssetKind::Cube, formFields({})) {}

protected:
    void refresh() override {
        showFields(formFields(document().chosen<CubeDesign>().content));
        showNote({}, {});
    }

    void write(std::string_view key, int value, const QString& text) override {
        editOrRevert(withField(document().chosen<CubeDesign>().content, key, value), text, Step::Gesture);
    }

private:
    static QList<Field> formFields(const CubeDesign& design) {
        QList<Field> fields = fieldsOf(design);
        fields.removeIf([](const Field& field) { return field.key == std::string_view("personality"); });
        return fields;
    }
};

} // namespace

cube::Settings chosenCubeSettings(const Document& document) {
    return cube::settingsOf(document.compiled().view(), document.chosenIndex(AssetKind::Cube));
}

CubeEditor::CubeEditor(Document& document)
    : AssetEditor(document, AssetKind::Cube), view_(new cube::CubeView), personality_(new ElidingCombo),
      wins_(new QProgressBar), summary_(new QLabel) {
    view_->setStatusTip(tr("Drag to turn the cube. Click it and steer to take over."));
    auto* form = new CubeForm(document);
    form->addFold(new Fold(u"cube-personality"_s, tr("Personality"), Fold::State::Open, makeSnakeBox()));
    form->setFixedWidth(18 * fontMetrics().height());
    for (QObject* toggle : form->remembered())
        remember(*toggle);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(form);
    row->addWidget(view_, 1);
    setFocusProxy(form);
}

QWidget* CubeEditor::makeSnakeBox() {
    personality_->setObjectName(u"personality"_s);
    personality_->setAccessibleName(tr("Personality"));
    personality_->setStatusTip(tr("How the snake weighs its moves. Edit the weights under Personalities."));
    connect(personality_, &QComboBox::activated, this, [this](int index) {
        CubeDesign design = document().chosen<CubeDesign>().content;
        design.personality = index + 1;
        std::ignore = document().edit(design, tr("Change Personality"));
    });
    wins_->setAccessibleName(tr("Games won"));
    wins_->setFormat(tr("Wins %p% of its games"));
    summary_->setObjectName(u"tally"_s);
    summary_->setWordWrap(true);
    summary_->setAlignment(Qt::AlignTop);

    return makeColumn({personality_, wins_, summary_});
}

void CubeEditor::refresh() {
    const PackView& pack = document().compiled().view();
    personality_->clear();
    for (int index = 0; index < pack.count(AssetKind::Personality); ++index)
        personality_->addItem(toQString(pack.nameOf(AssetKind::Personality, index)));
    personality_->setCurrentIndex(
        std::min<int>(document().chosen<CubeDesign>().content.personality, personality_->count()) - 1);

    // The colours have no say in the games.
    cube::Settings settings = chosenCubeSettings(document());
    settings.head = settings.tail = settings.dot = {};
    settings.drift = 0;
    if (std::exchange(tallied_, settings) != settings)
        playGames(settings);
}

void CubeEditor::playGames(const cube::Settings& settings) {
    games_.start([settings](QPromise<cube::Tally>& promise) {
        // The same games as `brickphone cube run`.
        cube::Tally tally(settings, 1);
        while (tally.games() < kGames && !promise.isCanceled()) {
            tally.playGame();
            if (tally.games() % 200 == 0)
                promise.addResult(tally);
        }
    });
}

void CubeEditor::showTally(const cube::Tally& tally) {
    wins_->setMaximum(tally.games());
    wins_->setValue(tally.won());
    summary_->setText(
        tr("It won %L1 of %L2 games. On average a game lasts %L3 seconds and ends at length %L4.")
            .arg(tally.won())
            .arg(tally.games())
            .arg(qRound(tally.meanSeconds()))
            .arg(tally.meanLength(), 0, 'f', 1));
}

} // namespace brick::editor
