// The rows of the form, for each kind of file.

#include "editor/import/choice_form.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/pictures.h"
#include "pack/font_art.h"
#include "support/literals.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>

namespace brick::editor {
namespace {

auto becomes(AssetKind kind) {
    return [kind](const formats::Choices& choices) { return choices.kind == kind; };
}

bool becomesSpriteOrMaze(const formats::Choices& choices) {
    return choices.kind == AssetKind::Sprite || choices.kind == AssetKind::Maze;
}

bool becomesFont(const formats::Choices& choices) {
    return choices.kind == AssetKind::Sprite && isFont(choices.role);
}

bool isPlacedAsPicture(const formats::Choices& choices) {
    return becomesSpriteOrMaze(choices) && !becomesFont(choices);
}

QSpinBox* described(QSpinBox* box, const QString& name) {
    box->setAccessibleName(name);
    box->setToolTip(name);
    return box;
}

} // namespace

ChoiceForm::ChoiceForm(const formats::ParsedFile& parsed) : layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    QLineEdit* name = textField("name", &Choices::name);
    limitToNameLength(*name);
    addRow(tr("&Name"), {name},
           [](const Choices& c) { return c.name && !c.replaces && c.songs.value_or(QList{0}).size() == 1; });

    if (const auto* drawing = std::get_if<formats::Drawing>(&parsed.content)) {
        addPictureRows(*drawing);
        addPlacementRow();
        addPaletteRows(formats::swatchesOf(*drawing));
    } else if (const auto* swatches = std::get_if<formats::Swatches>(&parsed.content)) {
        addPaletteRows(*swatches);
    } else if (const auto* songList = std::get_if<formats::SongList>(&parsed.content)) {
        addTuneRows(*songList);
    } else if (const auto* map = std::get_if<formats::TileMap>(&parsed.content)) {
        QList<formats::PictureLayer> layers;
        for (const formats::TileLayer& layer : map->layers)
            layers += {layer.name, layer.isVisible};
        addLayerRow(layers);
        addPlacementRow();
    } else {
        addAssetRow(std::get<Pack>(parsed.content));
    }
}

void ChoiceForm::addKindRows() {
    // A font is a sprite to the pack, but not to the person who imports one.
    constexpr int kFont = 1;
    const QList kinds{AssetKind::Sprite, AssetKind::Sprite, AssetKind::Maze, AssetKind::Palette};
    QStringList kindNames;
    for (const AssetKind kind : kinds)
        kindNames += kindNames.size() == kFont ? tr("Font") : wordsFor(kind).singular;
    addRow(tr("Import &as"),
           {combo(
               "kind", kindNames,
               [kinds](const Choices& c) {
                   return becomesFont(c) ? kFont : int(kinds.indexOf(c.kind.value_or(kinds[0])));
               },
               [this, kinds](int index) {
                   choices_.kind = kinds[index];
                   choices_.role = index == kFont ? SpriteRole::SpareFont : SpriteRole::Spare;
                   forgetGeometry();
               })},
           [](const Choices& c) { return !c.replaces; });

    for (const bool ofFonts : {false, true}) {
        const QList<SpriteRole> roles = formats::spriteRoles(ofFonts);
        QStringList roleNames;
        for (const SpriteRole role : roles)
            roleNames += labelOf(role);
        addRow(tr("&Role"),
               {combo(
                   ofFonts ? "font_role" : "role", roleNames,
                   [roles](const Choices& c) { return int(roles.indexOf(c.role)); },
                   [this, roles, ofFonts](int index) {
                       choices_.role = roles[index];
                       if (!ofFonts)
                           forgetGeometry();
                   })},
               [ofFonts](const Choices& c) {
                   return c.kind == AssetKind::Sprite && isFont(c.role) == ofFonts && !c.replaces;
               });
    }
}

void ChoiceForm::addCharacterRow() {
    QLineEdit* characters = textField("characters", &Choices::characters);
    characters->setPlaceholderText(u"ABCDEF…"_s);
    characters->setToolTip(
        tr("The characters in the picture, in reading order. Type a space for an empty cell."));
    addRow(tr("C&haracters"), {characters}, becomesFont);
}

void ChoiceForm::addPartRows(const formats::Drawing& drawing) {
    QStringList tags{tr("All frames")};
    for (const formats::FrameTag& tag : drawing.tags)
        tags += tag.name;
    if (!drawing.tags.isEmpty())
        addRow(tr("&Tag"), {combo(
                               "tag", tags, [](const Choices& c) { return c.tag.value_or(-1) + 1; },
                               [this](int index) {
                                   choices_.tag = index > 0 ? std::optional(index - 1) : std::nullopt;
                               })});
    addLayerRow(drawing.layers);
    if (drawing.frameTimes.size() > 1)
        addCheckRow("times", tr("Keep the frames' times"), &Choices::dropsTimes, false,
                    [](const Choices& c) { return c.kind == AssetKind::Sprite && canBeTimed(c.role); });
}

void ChoiceForm::addPictureRows(const formats::Drawing& drawing) {
    using formats::Shading;
    if (drawing.packed)
        addBitOrderRow(*drawing.packed);
    addKindRows();
    addCharacterRow();
    addPartRows(drawing);

    addRow(tr("&Shades"),
           {combo(
               "shading", {tr("Threshold"), tr("Dither"), tr("Keep greys")},
               [](const Choices& c) { return int(c.shading.value_or(Shading())); },
               [this](int index) { choices_.shading = Shading(index); })},
           becomesSpriteOrMaze);

    auto* threshold = new QSlider(Qt::Horizontal);
    threshold->setObjectName("threshold");
    threshold->setRange(0, 256);
    refreshers_ += [this, threshold] { threshold->setValue(effective_.threshold.value_or(0)); };
    connect(threshold, &QSlider::valueChanged, this,
            [this](int level) { edit([&] { choices_.threshold = level; }); });
    addRow(tr("&Darkness"), {threshold},
           [](const Choices& c) { return becomesSpriteOrMaze(c) && c.shading != Shading::Greys; });

    addSizeRows(drawing.firstImage.size());
}

void ChoiceForm::addSizeRows(QSize size) {
    using formats::Sizing;
    addRow(tr("Pi&xels to a dot"),
           {spin(
               "zoom", 1, std::min(size.width(), size.height()),
               [](const Choices& c) { return c.zoom.value_or(1); },
               [this](int zoom) {
                   choices_.zoom = zoom;
                   forgetGeometry();
               })},
           becomesSpriteOrMaze);

    const auto cutOf = [size](const Choices& c) { return c.frameSize.value_or(size); };
    const auto cut = [this](int width, int height) {
        choices_.frameSize = {width, height};
        choices_.offset.reset();
    };
    addRow(
        tr("&Frame size"),
        {described(spin(
                       "frame_width", 1, size.width(), [cutOf](const Choices& c) { return cutOf(c).width(); },
                       [this, cut, cutOf](int width) { cut(width, cutOf(effective_).height()); }),
                   tr("Frame width")),
         described(spin(
                       "frame_height", 1, size.height(),
                       [cutOf](const Choices& c) { return cutOf(c).height(); },
                       [this, cut, cutOf](int height) { cut(cutOf(effective_).width(), height); }),
                   tr("Frame height"))},
        becomes(AssetKind::Sprite));

    const auto addGap = [this](const QString& label, const char* name, std::optional<int> Choices::*choice) {
        addRow(
            label,
            {spin(
                name, 0, formats::kWidestSheetGap,
                [choice](const Choices& c) { return (c.*choice).value_or(0); },
                [this, choice](int dots) {
                    choices_.*choice = dots;
                    choices_.offset.reset();
                })},
            [](const Choices& c) { return c.kind == AssetKind::Sprite && (c.frameSize || !isFont(c.role)); });
    };
    addGap(tr("Spa&cing"), "spacing", &Choices::spacing);
    addGap(tr("&Margin"), "margin", &Choices::margin);

    addRow(tr("If too &large"),
           {combo(
               "sizing", {tr("Scale down"), tr("Crop")},
               [](const Choices& c) { return int(c.sizing.value_or(Sizing())); },
               [this](int index) {
                   choices_.sizing = Sizing(index);
                   choices_.offset.reset();
               })},
           isPlacedAsPicture);
}

void ChoiceForm::addBitOrderRow(const formats::PackedPictures& packed) {
    const QList<formats::BitOrder> orders = formats::possibleOrders(packed.pictures.first());
    if (orders.isEmpty())
        return;
    QStringList names;
    for (const formats::BitOrder order : orders)
        names += formats::labelOf(order);
    QComboBox* box = combo(
        "bit_order", names,
        [orders, proposed = packed.order](const Choices& c) {
            return int(orders.indexOf(c.bitOrder.value_or(proposed)));
        },
        [this, orders](int index) { choices_.bitOrder = orders[index]; });
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addRow(tr("&Bit order"), {box});
}

void ChoiceForm::addPlacementRow() {
    constexpr int kFarthest = 9999;
    const auto offsetOf = [](const Choices& c) { return c.offset.value_or(QPoint()); };
    addRow(
        tr("P&osition"),
        {described(spin(
                       "x", -kFarthest, kFarthest, [offsetOf](const Choices& c) { return offsetOf(c).x(); },
                       [this, offsetOf](int x) {
                           choices_.offset = {x, offsetOf(effective_).y()};
                       }),
                   tr("From the left")),
         described(spin(
                       "y", -kFarthest, kFarthest, [offsetOf](const Choices& c) { return offsetOf(c).y(); },
                       [this, offsetOf](int y) {
                           choices_.offset = {offsetOf(effective_).x(), y};
                       }),
                   tr("From the top"))},
        isPlacedAsPicture);
}

void ChoiceForm::addPaletteRows(const formats::Swatches& swatches) {
    QList<Colour> colours;
    for (const formats::Swatch& swatch : swatches)
        colours += swatch.colour;
    std::ranges::stable_sort(colours, {}, [](Colour colour) { return formats::lightnessOf(colour); });
    QStringList names;
    QList<QIcon> icons;
    for (const Colour colour : std::as_const(colours)) {
        names += formats::hexOf(colour);
        QPixmap chip(16, 16);
        chip.fill(toQColor(colour));
        icons += chip;
    }

    const auto addColour = [&](const QString& label, const char* name,
                               std::optional<Colour> Choices::*choice) {
        QComboBox* box = combo(
            name, names,
            [colours, choice](const Choices& c) {
                return int(colours.indexOf((c.*choice).value_or(Colour())));
            },
            [this, colours, choice](int index) { choices_.*choice = colours[index]; });
        for (int index = 0; index < icons.size(); ++index)
            box->setItemIcon(index, icons[index]);
        addRow(label, {box}, becomes(AssetKind::Palette));
    };
    addColour(tr("In&k"), "ink", &Choices::ink);
    addColour(tr("Pap&er"), "paper", &Choices::paper);

    addCheckRow("invert", tr("S&wap ink and paper"), &Choices::invert, true);
}

void ChoiceForm::addTuneRows(const formats::SongList& songList) {
    QStringList names;
    for (const formats::Song& song : songList.songs)
        names += song.name.isEmpty() ? tr("Tune %1").arg(names.size() + 1) : song.name;
    const auto songsOf = [](const Choices& c) { return c.songs.value_or(QList<int>()); };
    if (names.size() > 1 && songList.melody)
        addRow(tr("T&rack"), {combo(
                                 "track", names, [songsOf](const Choices& c) { return songsOf(c).value(0); },
                                 [this](int index) {
                                     choices_.songs = QList{index};
                                     choices_.transpose.reset();
                                 })});
    else if (names.size() > 1)
        addRow(tr("T&unes"), {checkList("tunes", names, songsOf,
                                        [this](const QList<int>& rows) { choices_.songs = rows; })});

    const auto isSingle = [songsOf](const Choices& c) { return songsOf(c).size() == 1; };
    addRow(tr("Tran&spose"),
           {described(spin(
                          "transpose", -60, 60, [](const Choices& c) { return c.transpose.value_or(0); },
                          [this](int shift) { choices_.transpose = shift; }),
                      tr("Semitones"))},
           isSingle);
    addRow(tr("&Tempo"),
           {described(spin(
                          "tempo", limits::kSlowestTempo, limits::kFastestTempo,
                          [](const Choices& c) { return c.tempo.value_or(0); },
                          [this](int tempo) { choices_.tempo = tempo; }),
                      tr("Beats a minute"))},
           isSingle);

    QStringList events{tr("Nothing yet")};
    for (int event = 0; event < kTuneEventCount; ++event)
        events += labelOf(TuneEvent(event));
    addRow(tr("Played &by"),
           {combo(
               "event", events, [](const Choices& c) { return int(std::bit_width(c.events.bits)); },
               [this](int index) { choices_.events = {std::uint16_t((1 << index) / 2)}; })},
           [isSingle](const Choices& c) { return !c.replaces && (isSingle(c) || c.events != TuneEvents()); });
}

void ChoiceForm::addLayerRow(const QList<formats::PictureLayer>& layers) {
    QStringList names;
    for (const formats::PictureLayer& layer : layers)
        names += layer.isVisible ? layer.name : tr("%1 (hidden)").arg(layer.name);
    if (names.size() > 1 || (names.size() == 1 && !layers.first().isVisible))
        addRow(tr("&Layers"),
               {checkList(
                   "layers", names, [](const Choices& c) { return c.layers.value_or(QList<int>()); },
                   [this](const QList<int>& rows) { choices_.layers = rows; })});
}

void ChoiceForm::addAssetRow(const Pack& pack) {
    const QList<AssetId> assets = formats::allAssets(pack);
    QStringList names;
    for (const AssetId asset : assets)
        names += tr("%1: %2").arg(wordsFor(asset.kind).singular, nameOf(pack, asset));
    const auto rowsOf = [assets](const Choices& c) {
        QList<int> rows;
        for (const AssetId asset : c.assets.value_or(QList<AssetId>()))
            rows += int(assets.indexOf(asset));
        return rows;
    };
    addRow(tr("&Assets"), {checkList("assets", names, rowsOf, [this, assets](const QList<int>& rows) {
               choices_.assets.emplace();
               for (const int row : rows)
                   *choices_.assets += assets[row];
           })});
}

} // namespace brick::editor
