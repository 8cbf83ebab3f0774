#include "pack/json_damage.h"

#include "pack/asset_name.h"
#include "pack/pack_format.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace brick {
namespace {

struct JsonDamage {
    Q_DECLARE_TR_FUNCTIONS(JsonDamage)
};

constexpr int kMostReported = 50;

/// The closing quote of the string that opens at `from`. A string that lacks one ends with its line.
qsizetype endOfString(const QByteArray& text, qsizetype from) {
    qsizetype end = from + 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end, text.size() - 1);
}

/// As endOfString(), but quicker, for valid JSON. Qt's parser allows a line break inside a string.
qsizetype endOfValidString(QByteArrayView text, qsizetype from) {
    const auto isEscaped = [text](qsizetype at) {
        qsizetype first = at;
        while (text[first - 1] == '\\')
            --first;
        return (at - first) % 2 != 0;
    };
    qsizetype end = text.indexOf('"', from + 1);
    while (isEscaped(end))
        end = text.indexOf('"', end + 1);
    return end;
}

qsizetype skipSpace(const QByteArray& text, qsizetype from) {
    while (from < text.size() && QChar::isSpace(uchar(text[from])))
        ++from;
    return from;
}

/// The string or number at `from`.
QJsonValue scalarAt(const QByteArray& text, qsizetype from) {
    qsizetype end = from;
    if (from < text.size() && text[from] == '"')
        end = endOfString(text, from) + 1;
    while (end < text.size() && QChar::isDigit(uchar(text[end])))
        ++end;
    return QJsonDocument::fromJson('[' + text.sliced(from, end - from) + ']').array().at(0);
}

QString lineAndColumn(const QByteArray& text, qsizetype offset) {
    const QByteArrayView before = QByteArrayView(text).first(std::min(offset, text.size()));
    return JsonDamage::tr("line %1, column %2")
        .arg(before.count('\n') + 1)
        .arg(before.size() - before.lastIndexOf('\n') - 1);
}

/// Brackets cannot be trusted in a broken file, so it goes by the keys: a list's key says what kind follows,
/// and an object with a "name" is an asset. Each asset is then parsed on its own.
class BrokenPackParser {
public:
    explicit BrokenPackParser(const QByteArray& text) : text_(text) {}

    PackJson run(const QJsonParseError& error) {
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
            result_.damage.prepend(
                {JsonDamage::tr("the file ends early, and all that came after this place is missing"),
                 lineAndColumn(text_, text_.size())});
        else if (!isErrorExplained(error))
            result_.damage.prepend({error.errorString(), lineAndColumn(text_, error.offset)});
        return result_;
    }

private:
    struct OpenAsset {
        qsizetype start;
        QString name;
    };

    void readString() {
        const qsizetype start = std::exchange(at_, endOfString(text_, at_));
        const qsizetype colon = skipSpace(text_, at_ + 1);
        if (at_ == start || colon >= text_.size() || text_[colon] != ':')
            return;
        const QLatin1String key(text_.constData() + start + 1, at_ - start - 1);
        // A campaign has a list of stages too.
        const bool isCampaigns = asset_ && list_ == u"campaigns" && key == u"stages";
        if (!key.isEmpty() && !isCampaigns &&
            std::ranges::any_of(kListKeys, [&](const char* list) { return key == list; })) {
            closeList();
            list_ = key;
        } else if (key == u"name" && braces_.size() > 1) {
            openAsset(scalarAt(text_, skipSpace(text_, colon + 1)).toString());
        } else if (key == u"format" || key == u"version" || key == u"author" || key == u"name") {
            if (!result_.top.contains(key))
                result_.top[key] = scalarAt(text_, skipSpace(text_, colon + 1));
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
            result_.damage += Problem{
                error.errorString(),
                u"%1 \"%2\", %3"_s.arg(list_, cutName(name), lineAndColumn(text_, start + error.offset))};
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

    const QByteArray& text_;
    qsizetype at_ = 0;
    qsizetype parsedUpTo_ = 0;
    /// Where the objects that are open began. The pack's own is never closed.
    QList<qsizetype> braces_;
    QLatin1String list_;
    QJsonArray assets_;
    std::optional<OpenAsset> asset_;
    QList<std::pair<qsizetype, qsizetype>> broken_;
    PackJson result_;
};

} // namespace

PackJson parseUndamagedAssets(const QByteArray& utf8, const QJsonParseError& error) {
    return BrokenPackParser(utf8).run(error);
}

QList<Problem> findRepeatedKeys(const QByteArray& utf8) {
    QList<Problem> repeats;
    QList<QSet<QString>> keysOfOpenObjects;
    qsizetype lastString = 0;
    QByteArrayView spelling;
    for (qsizetype at = 0; at < utf8.size() && repeats.size() < kMostReported; ++at) {
        if (utf8[at] == '"') {
            lastString = std::exchange(at, endOfValidString(utf8, at));
            spelling = QByteArrayView(utf8).sliced(lastString + 1, at - lastString - 1);
        } else if (utf8[at] == '{') {
            keysOfOpenObjects.emplace_back();
        } else if (utf8[at] == '}') {
            keysOfOpenObjects.removeLast();
        } else if (utf8[at] == ':') {
            const QString key =
                spelling.contains('\\') ? scalarAt(utf8, lastString).toString() : QString::fromUtf8(spelling);
            if (keysOfOpenObjects.last().contains(key))
                repeats +=
                    Problem{JsonDamage::tr("the key \"%1\" is repeated, and only its last value is read")
                                .arg(cutName(key)),
                            lineAndColumn(utf8, lastString + 1)};
            keysOfOpenObjects.last() += key;
        }
    }
    return repeats;
}

} // namespace brick
