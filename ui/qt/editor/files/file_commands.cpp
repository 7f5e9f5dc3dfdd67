#include "ui/qt/editor/files/file_commands.h"

#include "core/editor/puzzle_start.h"
#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/profile/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/panels/map_dialogs.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>

namespace snake::qt {
namespace {

namespace fs = std::filesystem;
namespace words = msg::editor;
using editor::Document;
using editor::DraftFile;
using editor::InFile;
using editor::MapEditor;

constexpr Message kAnotherMap = message("This is a new map. Undo brings the old one back.");

Text summaryOf(const std::vector<MapNote>& warnings)
{
    if (warnings.size() > 1) {
        return message("%1 (and %2 more)")(warnings.front().located(), warnings.size() - 1);
    }
    return warnings.empty() ? Text() : warnings.front().located();
}

/// The drafts of releases up to 1.1.0 know their file by its SHA-256.
void upgradeDigest(const DraftFile& file)
{
    Result<editor::LocatedMap> draft = file.read();
    InFile* own = draft ? std::get_if<InFile>(&draft->location) : nullptr;
    if (own == nullptr) {
        return;
    }
    const auto bytes = QByteArray::fromStdString(readFile(own->file, kMaxMapBytes).value_or(""));
    if (own->digest
        == QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString()) {
        *own = InFile::of(own->file);
        std::ignore = file.write(*draft); // At worst, saving asks before it replaces the file.
    }
}

} // namespace

FileCommands::FileCommands(Profile& profile, EditorDocument& document, QWidget* window)
    : m_profile(profile)
    , m_document(document)
    , m_window(window)
    , m_dialogs(window, profile.maps().folder())
{
    connect(&document, &EditorDocument::changedOnDisk, this, &FileCommands::noteDiskChange);
    connect(&document, &EditorDocument::changed, this, [this] {
        if (!m_document.editor().isAnotherMap()) {
            emit outdated(kAnotherMap);
        }
    });
    connect(&document, &EditorDocument::draftFailed, this, [this](const Text& reason) {
        emit noticed(message("Unsaved work would not survive a crash. %1")(reason));
    });
}

void FileCommands::newMap()
{
    if (m_document.model().pack() != nullptr) {
        askForNewMap(m_window, m_profile.maps(),
                     [this](const Map& map) { startAnotherLevel(map); });
    } else {
        newDocument();
    }
}

void FileCommands::newDocument()
{
    // The question comes last, so that Discard never gives up a map for nothing.
    askForNewMap(m_window, m_profile.maps(),
                 [this](const Map& map) { maybeSave([this, map] { begin({{map}}); }); });
}

void FileCommands::newPuzzle()
{
    if (m_document.model().pack() != nullptr) {
        startAnotherLevel(editor::newPuzzle());
    } else {
        maybeSave([this] { begin({{editor::newPuzzle()}}); });
    }
}

void FileCommands::pasteMap(const Map& map)
{
    if (m_document.model().pack() != nullptr) {
        startAnotherLevel(map);
        return;
    }
    maybeSave([this, map] {
        begin({{map}});
        m_document.edit(&MapEditor::markUnsaved);
    });
}

void FileCommands::startAnotherLevel(const Map& map)
{
    m_document.apply(&Document::replaceContent, map);
    emit noticed(kAnotherMap);
}

void FileCommands::chooseAndOpen()
{
    m_dialogs.askToOpen(message("Open a map"), std::nullopt,
                        [this](const fs::path& file) { open(utf8Of(file)); });
}

bool FileCommands::open(const std::string& idOrPath)
{
    if (const fs::path file = fileOf(idOrPath);
        !builtInMap(idOrPath) && (isPackFile(file) || isRecordingFile(file))) {
        emit otherFileOpened(file);
        return false;
    }
    if (const Result<Opening> opening = read(idOrPath); !opening) {
        m_dialogs.warn(opening.error());
        return false;
    }
    maybeSave([this, idOrPath] {
        // Read again, since the answer may have been to save over this very file.
        if (const Result<Opening> opening = read(idOrPath)) {
            begin(*opening);
            const fs::path file = m_document.model().file();
            noteRecent(file.empty() ? idOrPath : utf8Of(file));
        } else {
            m_dialogs.warn(opening.error());
        }
    });
    return true;
}

void FileCommands::openLevel(const editor::LocatedMap& level)
{
    // If it is open already, saving it first would leave `level` as it was before.
    const editor::InPack* present = m_document.model().pack();
    const auto& wanted = std::get<editor::InPack>(level.location);
    const bool isOpen =
        present != nullptr && present->packId == wanted.packId && present->isLevel(level.map);
    if (!isOpen || !m_document.editor().isModified()) {
        maybeSave([this, level] { begin({level}); });
    }
}

void FileCommands::reload()
{
    const Result<Opening> opening = read(utf8Of(m_document.model().file()));
    if (!opening) {
        m_dialogs.warn(opening.error());
        return;
    }
    const auto replace = [this, opening] {
        m_document.apply(&Document::reload, opening->content);
        emit noticed(opening->warning);
    };
    if (m_document.editor().isModified()) {
        m_dialogs.confirm(message("Reload the map and discard your unsaved changes?"),
                          words::kReload, replace);
    } else {
        replace();
    }
}

fs::path FileCommands::fileOf(const std::string& idOrPath) const
{
    return m_profile.maps().fileOf(idOrPath).value_or(
        toPath(QFileInfo(fromFileName(idOrPath)).absoluteFilePath()));
}

Result<FileCommands::Opening> FileCommands::read(const std::string& idOrPath) const
{
    if (const std::optional<Map> builtIn = builtInMap(idOrPath)) {
        return Opening{{asCopy(*builtIn)}};
    }
    const fs::path file = fileOf(idOrPath);
    const MapReading reading = readMapFile(file);

    // A map refused for its cells, such as a lone portal, opens here to be mended.
    const Result<Map> map =
        reading.map ? *reading.map : readDraft(readFile(file, kMaxMapBytes).value_or(""));
    if (!map) {
        return failure(reading.result(utf8Of(file)).error());
    }
    // Outside the player's maps, another game's level or a chat saved as text is never written
    // over.
    const bool isOurs = file.parent_path() == m_profile.maps().folder()
                        || asciiLowered(utf8Of(file.extension())) == kMapExtension;
    return Opening{{*map, isOurs ? InFile::of(file) : editor::SaveLocation()},
                   summaryOf(reading.warnings)};
}

void FileCommands::begin(const Opening& opening)
{
    m_document.open(opening.content);
    emit noticed(opening.warning);
}

void FileCommands::save(const Next& next)
{
    trySave({m_document.model().location()}, next);
}

void FileCommands::saveAs()
{
    // Saving would refuse too, but only after the player had chosen a file.
    if (const MapReport& report = m_document.report(); !report.isPlayable()) {
        m_dialogs.warn(msg::maps::kNotSaved(descriptionOf(report.problems.front())));
        return;
    }
    const fs::path present = m_document.model().file();
    m_dialogs.askToSave(
        message("Save the map"), screens::FileType::Map,
        present.empty() ? fileNameFor(m_document.name().in(m_dialogs.shownLanguage())) : present,
        [this](const fs::path& file) {
            trySave({.to = InFile::of(file), .mayDropText = true}, [] {});
        });
}

/// The document either saves or has a question, and each answer is another try.
void FileCommands::trySave(const editor::SaveRequest& request, const Next& next)
{
    emit aboutToSave();
    const editor::SaveResult result = m_document.apply(&Document::save, request);
    if (result) {
        announceSaved();
        next();
        return;
    }
    const auto retry = [&](const editor::SaveRequest& answer) {
        return [this, answer, next] { trySave(answer, next); };
    };
    const auto retryWithName = [this, again = retry(request)](const std::string& name) {
        MapInfo info = m_document.map().info;
        info.name = safeLine(name);
        m_document.edit(&MapEditor::adoptNames, info);
        again();
    };
    using enum editor::SaveRefusal::Kind;
    switch (const editor::SaveRefusal& why = result.error(); why.kind) {
    case Error: m_dialogs.warn(why.text); break;
    case Confirm: m_dialogs.confirm(why.text, msg::kSave, retry(why.yes)); break;
    case Replace: m_dialogs.askToReplace(why.text, retry(why.keepBoth), retry(why.yes)); break;
    case NeedsName:
        m_dialogs.askForText(
            msg::kSave, words::kMapName,
            {.value = m_document.map().info.nameTranslations.in("zh"), .set = retryWithName});
        break;
    }
}

void FileCommands::announceSaved()
{
    const Document& document = m_document.model();
    emit noticed({});
    if (const editor::InPack* place = document.pack()) {
        emit saved(message("Saved in the pack “%1”.")(place->packName));
        return;
    }
    noteRecent(utf8Of(document.file()));
    emit saved(document.isInLibrary() ? Text(message("Saved with your maps."))
                                      : message("Saved as %1.")(textOf(document.file())));
}

void FileCommands::noteRecent(const std::string& idOrPath)
{
    m_profile.changeSettings([&](Settings& settings) { settings.noteRecentMap(idOrPath); });
}

void FileCommands::noteDiskChange(InFile::State state)
{
    switch (state) {
    case InFile::State::Same: emit noticed({}); break;
    case InFile::State::Changed:
        emit noticed(m_document.apply(&Document::followRename)
                         ? Text()
                         : message("Another program has changed this map's file."),
                     NoticeBar::Offer::Reload);
        break;
    case InFile::State::Gone:
        m_document.edit(&MapEditor::markUnsaved);
        emit noticed(message("This map's file is gone. Save to bring it back."));
        break;
    }
}

/// The main window can ask for something while a question still waits here.
bool FileCommands::isAsking() const
{
    return std::ranges::any_of(m_window->findChildren<QDialog*>(), &QWidget::isVisible);
}

void FileCommands::maybeSave(const Next& next)
{
    const auto giveUp = [this, next] {
        m_document.apply(&Document::abandonChanges);
        next();
    };
    if (!m_document.editor().isModified()) {
        giveUp();
        return;
    }
    if (isAsking()) {
        return;
    }
    const auto keepDraft = [this, giveUp] {
        if (const Result<> kept = m_document.apply(&Document::writeDraft)) {
            m_document.apply(&Document::leaveDraft);
            giveUp();
        } else {
            m_dialogs.warn(kept.error());
        }
    };
    const MapReport& report = m_document.report();
    const Text name = m_document.name();
    m_dialogs.ask(
        report.isPlayable()
            ? message("Save the changes to “%1”?")(name)
            : message(
                  "“%1” cannot be saved yet. %2 Keep it as a draft? It will be offered when Snake "
                  "next starts.")(name, descriptionOf(report.problems.front())),
        {.safe = report.isPlayable()
                     ? WidgetDialogs::Option{msg::kSave, [this, next] { save(next); }}
                     : WidgetDialogs::Option{words::kKeepDraft, keepDraft},
         .destructive = {words::kDiscard, giveUp},
         .cancel = {msg::kCancel}});
}

void FileCommands::askToSaveBeforeSharing(const Next& share)
{
    if (!isAsking()) {
        m_dialogs.ask(message("Save the changes to “%1” before sharing it?")(m_document.name()),
                      {.safe = {msg::kSave, [this, share] { save(share); }},
                       .destructive = {message("Share without them"), share},
                       .cancel = {msg::kCancel}});
    }
}

bool FileCommands::offerDraft(const Next& refused)
{
    if (const std::optional<Text> error = DraftFile::firstError(m_profile.folder())) {
        emit noticed(
            message("A draft could not be restored, and was left where it is. %1")(*error));
    }
    std::optional<DraftFile> draft = DraftFile::claimAbandoned(m_profile.folder());
    if (!draft || m_document.editor().isModified()) {
        return false;
    }
    upgradeDigest(*draft);
    // It is shown behind the question, so that the player sees what is at stake.
    const editor::LocatedMap before{m_document.map(), m_document.model().location()};
    if (!m_document.restore(std::move(*draft))) {
        return false;
    }
    const auto discard = [this, before, refused] {
        m_document.open(before);
        refused();
    };
    const auto putOff = [this, discard] {
        m_document.apply(&Document::leaveDraft);
        discard();
    };
    m_window->show();
    m_dialogs.ask(
        message("“%1” was not saved when the editor last stopped. Restore it?")(m_document.name()),
        {.safe = {words::kRestore},
         .destructive = {words::kDiscardDraft, discard},
         .cancel = {words::kLater, putOff}});
    return true;
}

} // namespace snake::qt
