// Brackets cannot be trusted in a broken file, so its keys are the landmarks: a list's key says what kind
// follows, and an object with a "name" is an asset. Each asset is then parsed on its own.

#include "pack/salvage.h"

#include "pack/pack_format.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace brick {
namespace {

class Salvager {
    Q_DECLARE_TR_FUNCTIONS(Salvager)

public:
    explicit Salvager(const QByteArray& text) : text_(text) {}

    Salvage run(const QJsonParseError& error) {
        for (; at_ < text_.size(); ++at_) {
            if (text_[at_] == '"')
                readString();
            else if (text_[at_] == '{')
                braces_ += at_;
            else if (text_[at_] == '}' && braces_.size() > 1)
                closeObject();
        }
        closeList();
        const bool isCutShort = text_.count('{') > text_.count('}') &&
                                (!text_.trimmed().endsWith('}') || error.offset >= text_.trimmed().size());
        if (isCutShort)
            result_.damage.prepend({tr("the file ends early, and all that came after this place is missing"),
                                    placeOf(text_.size())});
        else if (!isErrorExplained(error))
            result_.damage.prepend({error.errorString(), placeOf(error.offset)});
        return result_;
    }

private:
    struct OpenAsset {
        qsizetype start;
        QString name;
    };

    /// Of the string that opens at `from`. One that lacks its closing quote ends with its line.
    qsizetype endOfString(qsizetype from) const {
        qsizetype end = from + 1;
        while (end < text_.size() && text_[end] != '"' && text_[end] != '\n')
            end += text_[end] == '\\' ? 2 : 1;
        return std::min(end, text_.size() - 1);
    }

    qsizetype skipSpace(qsizetype from) const {
        while (from < text_.size() && QChar::isSpace(uchar(text_[from])))
            ++from;
        return from;
    }

    /// The string or number at `from`.
    QJsonValue scalarAt(qsizetype from) const {
        qsizetype end = from;
        if (from < text_.size() && text_[from] == '"')
            end = endOfString(from) + 1;
        while (end < text_.size() && QChar::isDigit(uchar(text_[end])))
            ++end;
        return QJsonDocument::fromJson('[' + text_.sliced(from, end - from) + ']').array().at(0);
    }

    void readString() {
        const qsizetype start = std::exchange(at_, endOfString(at_));
        const qsizetype colon = skipSpace(at_ + 1);
        if (at_ == start || colon >= text_.size() || text_[colon] != ':')
            return;
        const QLatin1String key(text_.constData() + start + 1, at_ - start - 1);
        if (!key.isEmpty() && std::ranges::any_of(kListKeys, [&](const char* list) { return key == list; })) {
            closeList();
            list_ = key;
        } else if (key == u"name" && braces_.size() > 1) {
            openAsset(scalarAt(skipSpace(colon + 1)).toString());
        } else if (key == u"format" || key == u"version" || key == u"author" || key == u"name") {
            if (!result_.top.contains(key))
                result_.top[key] = scalarAt(skipSpace(colon + 1));
        }
    }

    void openAsset(const QString& name) {
        if (asset_)
            endAsset(std::max(braces_.last(), asset_->start));
        // No text is parsed twice, however the objects nest.
        asset_ = {std::max(braces_.last(), parsedUpTo_), name};
    }

    void closeObject() {
        if (const qsizetype start = braces_.takeLast(); asset_ && asset_->start == start)
            endAsset(at_ + 1);
    }

    void endAsset(qsizetype end) {
        const auto [start, name] = *std::exchange(asset_, std::nullopt);
        parsedUpTo_ = end;
        QJsonParseError error;
        const QJsonObject object = QJsonDocument::fromJson(text_.sliced(start, end - start), &error).object();
        if (error.error == QJsonParseError::NoError) {
            assets_ += object;
        } else if (result_.damage.size() < kMostReported) {
            broken_.append({start, end});
            result_.damage +=
                Problem{error.errorString(), u"%1 \"%2\", %3"_s.arg(list_, name.left(limits::kNameLength),
                                                                    placeOf(start + error.offset))};
        }
    }

    void closeList() {
        if (asset_)
            endAsset(std::min(at_, text_.size()));
        if (!assets_.isEmpty())
            result_.top[list_] = std::exchange(assets_, {});
        braces_.resize(1);
    }

    /// A parser can read on for a few characters past the asset that derailed it.
    bool isErrorExplained(const QJsonParseError& error) const {
        return !broken_.isEmpty() && error.offset >= broken_.first().first &&
               error.offset <= broken_.first().second + 1;
    }

    QString placeOf(qsizetype offset) const {
        const QByteArrayView before = QByteArrayView(text_).first(std::min(offset, text_.size()));
        return tr("line %1, column %2")
            .arg(before.count('\n') + 1)
            .arg(before.size() - before.lastIndexOf('\n') - 1);
    }

    static constexpr int kMostReported = 50;

    const QByteArray& text_;
    qsizetype at_ = 0;
    qsizetype parsedUpTo_ = 0;
    /// Where the objects that are open began. The pack's own is never closed.
    QList<qsizetype> braces_;
    QLatin1String list_;
    QJsonArray assets_;
    std::optional<OpenAsset> asset_;
    QList<std::pair<qsizetype, qsizetype>> broken_;
    Salvage result_;
};

} // namespace

Salvage salvage(const QByteArray& utf8, const QJsonParseError& error) {
    return Salvager(utf8).run(error);
}

} // namespace brick
