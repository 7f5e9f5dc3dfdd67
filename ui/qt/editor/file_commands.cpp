#include "ui/qt/editor/file_commands.h"

#include "core/editor/generators.h"
#include "core/flow/map_commands.h"
#include "core/platform/files.h"
#include "core/play/profile.h"
#include "core/text/map_problems.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/new_map_dialog.h"

#include <QFileInfo>

#include <algorithm>

namespace snake::qt {
namespace {

namespace fs = std::filesystem;
namespace words = msg::editor;
using editor::MapEditor;

fs::path absolutePath(const std::string& path)
{
    return toPath(QFileInfo(fromFileName(path)).absoluteFilePath());
}

Text summaryOf(const std::vector<MapNote>& warnings)
{
    if (warnings.size() > 1) {
        return message("%1 (and %2 more)")(warnings.front().located(), warnings.size() - 1);
    }
    return warnings.empty() ? Text() : warnings.front().located();
}

} // namespace

FileCommands::FileCommands(Profile& profile, EditorDocument& document, QWidget* window)
    : m_profile(profile)
    , m_document(document)
    , m_window(window)
    , m_dialogs(window, profile.maps().folder())
    , m_draft(profile.folder(), document, m_watch)
{
    connect(&m_watch, &FileWatch::changed, this, &FileCommands::noteDiskChange);
    connect(&m_draft, &DraftKeeper::failed, this, [this](const Text& reason) {
        emit noticed(message("Unsaved work would not survive a crash. %1")(reason));
    });
}

bool FileCommands::savesToLibrary() const
{
    return fileName().empty() || fileName().parent_path() == m_profile.maps().folder();
}

void FileCommands::newMap()
{
    // The question comes last, so that Discard never gives up a map for nothing.
    auto* dialog = new NewMapDialog(m_profile.maps(), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        maybeSave([this, map = dialog->map()] {
            constexpr Message kOutside = message(
                "This map is not in “%1”. “Draw a level” in the pack editor starts one that is.");
            begin({.map = map, .warning = m_slot ? kOutside(m_slot->packName) : Text()});
        });
    });
    openOnce(dialog);
}

void FileCommands::chooseAndOpen()
{
    m_dialogs.askToOpen(message("Open a map"), flow::FileType::Map,
                        [this](const fs::path& file) { open(utf8Of(file)); });
}

bool FileCommands::open(const std::string& idOrPath)
{
    if (const Result<Opening> opening = read(idOrPath); !opening) {
        warn(m_window, opening.error());
        return false;
    }
    maybeSave([this, idOrPath] {
        // Read again, since the answer may have been to save over this very file.
        if (const Result<Opening> opening = read(idOrPath)) {
            begin(*opening);
            noteRecent(opening->file.empty() ? idOrPath : utf8Of(opening->file));
        } else {
            warn(m_window, opening.error());
        }
    });
    return true;
}

void FileCommands::openUnsaved(const Map& map)
{
    maybeSave([this, map] {
        begin({.map = map});
        m_document.edit(&MapEditor::markUnsaved);
    });
}

void FileCommands::openLevel(const PackSlot& slot)
{
    // Asking to save it first would leave `slot` with the level as it was before.
    if (m_slot && m_slot->packId == slot.packId && m_slot->level && slot.level
        && m_slot->level->tiles == slot.level->tiles && m_document.editor().isModified()) {
        return;
    }
    maybeSave([this, slot] {
        const Map blank{{.goal = 10}, editor::generate(editor::Layout::Empty, kNewMapSize, Seed{})};
        begin({.map = slot.level.value_or(blank), .slot = slot});
    });
}

void FileCommands::reload()
{
    const fs::path file = fileName();
    const Result<Opening> opening = read(utf8Of(file));
    if (!opening) {
        warn(m_window, opening.error());
        return;
    }
    const auto replace = [this, file, opening] {
        // As an edit, so that undo brings back whatever was not saved.
        m_document.edit(&MapEditor::replace, opening->map);
        m_document.edit(&MapEditor::markSaved);
        m_watch.watch(MapOrigin::of(file));
        emit noticed(opening->warning);
    };
    if (m_document.editor().isModified()) {
        confirm(m_window, message("Reload the map and discard your unsaved changes?"),
                words::kReload, replace);
    } else {
        replace();
    }
}

Result<FileCommands::Opening> FileCommands::read(const std::string& idOrPath) const
{
    if (const std::optional<Map> builtIn = builtInMap(idOrPath)) {
        return Opening{.map = asCopy(*builtIn)};
    }
    const fs::path file = m_profile.maps().fileOf(idOrPath).value_or(absolutePath(idOrPath));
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
    return Opening{*map, isOurs ? file : fs::path(), summaryOf(reading.warnings)};
}

void FileCommands::begin(const Opening& opening)
{
    m_watch.watch(opening.file.empty() ? MapOrigin() : MapOrigin::of(opening.file));
    m_slot = opening.slot;
    m_document.reset(opening.map);
    m_draft.flush();
    emit noticed(opening.warning);
}

void FileCommands::save(const Next& next)
{
    if (refusesToSave()) {
        return;
    }
    const fs::path file = fileName();
    const auto overwrite = [this, file, next] { write(file, next); };
    if (m_slot) {
        saveToPack(next);
    } else if (file.empty()) {
        saveToLibrary(next);
    } else if (m_watch.state() == FileWatch::State::Changed && !followRename()) {
        confirm(
            m_window,
            message(
                "Another program has changed this map's file. Replace those changes with yours?"),
            msg::kReplace, overwrite);
    } else if (losesTextIfSaved(file)) {
        m_dialogs.askToReplace(
            words::kRewriteLosesText(textOf(file.filename())),
            [this, next] { addUnderFreeName(next); }, overwrite);
    } else {
        overwrite();
    }
}

void FileCommands::saveAs()
{
    if (refusesToSave()) {
        return;
    }
    m_dialogs.askToSave(message("Save the map"), flow::FileType::Map,
                        fileName().empty()
                            ? flow::fileNameFor(m_document.name().in(m_dialogs.shownLanguage()))
                            : fileName(),
                        [this](const fs::path& file) { write(file, [] {}); });
}

// saveMapFile() would refuse too, but only after the player had been asked for a name.
bool FileCommands::refusesToSave()
{
    const MapReport& report = m_document.report();
    if (!report.isPlayable()) {
        warn(m_window, msg::maps::kNotSaved(descriptionOf(report.problems.front())));
    }
    return !report.isPlayable();
}

void FileCommands::askForName(const Next& retry)
{
    const auto use = [this, retry](const std::string& given) {
        MapInfo info = m_document.map().info;
        info.name = safeLine(given);
        m_document.edit(&MapEditor::adoptNames, info);
        retry();
    };
    m_dialogs.askForText(msg::kSave, words::kMapName,
                         {.value = m_document.map().info.chineseName, .set = use});
}

void FileCommands::saveToPack(const Next& next)
{
    if (m_document.map().info.name.empty()) {
        askForName([this, next] { saveToPack(next); });
        return;
    }
    const Result<PackSlot> slot = saveInPack(m_profile.packs(), *m_slot, m_document.map());
    if (!slot) {
        const auto saveLoose = [this, next] {
            m_slot.reset();
            saveToLibrary(next);
        };
        confirm(
            m_window,
            message("The level was not saved in its pack. %1\n\nSave it with your maps instead?")(
                slot.error()),
            msg::kSave, saveLoose);
        return;
    }
    m_slot = *slot;
    noteSaved({});
    next();
}

void FileCommands::saveToLibrary(const Next& next)
{
    const std::string& name = m_document.map().info.name;
    if (name.empty()) {
        askForName([this, next] { saveToLibrary(next); });
        return;
    }
    const auto namesake = m_profile.maps().ownMapNamed(name);
    const auto file = namesake ? m_profile.maps().fileOf(*namesake) : std::nullopt;
    if (!file) {
        addToLibrary(next);
        return;
    }
    m_dialogs.askToReplace(
        message("You already have a map called “%1”.")(m_document.name()),
        [this, next] { addUnderFreeName(next); }, [this, file, next] { write(*file, next); });
}

void FileCommands::addUnderFreeName(const Next& next)
{
    m_document.edit(&MapEditor::adoptNames, m_profile.maps().withFreeName(m_document.map()).info);
    saveToLibrary(next);
}

bool FileCommands::offersFreeName(const fs::path& file, const Next& retry)
{
    const MapLibrary& maps = m_profile.maps();
    const bool isInLibrary = file.empty() || file.parent_path() == maps.folder();
    if (!isInLibrary || !maps.isNameTaken(m_document.map().info, file)) {
        return false;
    }
    const MapInfo free = maps.withFreeName(m_document.map()).info;
    confirm(
        m_window,
        message("Another map has this name. Save this one as “%1”?")(safeText(nameOf(free), 60)),
        msg::kSave, [this, free, retry] {
            m_document.edit(&MapEditor::adoptNames, free);
            retry();
        });
    return true;
}

void FileCommands::addToLibrary(const Next& next)
{
    if (offersFreeName({}, [this, next] { addToLibrary(next); })) {
        return;
    }
    const Result<std::string> id = m_profile.maps().add(m_document.map());
    if (!id) {
        warn(m_window, id.error());
        return;
    }
    noteSaved(m_profile.maps().fileOf(*id).value_or(fs::path()));
    next();
}

void FileCommands::write(const fs::path& file, const Next& next)
{
    if (offersFreeName(file, [this, file, next] { write(file, next); })) {
        return;
    }
    if (const Result<> written = saveMapFile(file, m_document.map()); !written) {
        warn(m_window, written.error());
        return;
    }
    noteSaved(file);
    next();
}

void FileCommands::noteSaved(const fs::path& file)
{
    if (fileName().empty()) {
        m_document.edit(&MapEditor::adoptNames, MapInfo(m_document.map().info));
    }
    if (!file.empty()) {
        m_slot.reset();
        m_watch.watch(MapOrigin::of(file));
        noteRecent(utf8Of(file));
    }
    m_document.edit(&MapEditor::markSaved);
    m_draft.flush();
    emit noticed({});
    if (m_slot) {
        emit saved(message("Saved in the pack “%1”.")(m_slot->packName));
        return;
    }
    emit saved(savesToLibrary() ? Text(message("Saved with your maps."))
                                : message("Saved as %1.")(textOf(file)));
}

void FileCommands::noteRecent(const std::string& idOrPath)
{
    m_profile.changeSettings([&](Settings& settings) { settings.noteRecentMap(idOrPath); });
}

void FileCommands::noteDiskChange(FileWatch::State state)
{
    switch (state) {
    case FileWatch::State::Same: emit noticed({}); break;
    case FileWatch::State::Changed:
        emit noticed(followRename() ? Text()
                                    : message("Another program has changed this map's file."),
                     NoticeBar::Offer::Reload);
        break;
    case FileWatch::State::Gone:
        m_document.edit(&MapEditor::markUnsaved);
        emit noticed(message("This map's file is gone. Save to bring it back."));
        break;
    }
}

bool FileCommands::followRename()
{
    const MapOrigin origin = MapOrigin::of(fileName());
    const std::optional<Map> onDisk = readMapFile(origin.file).map;
    bool isRenamed = false;
    m_document.edit([&](MapEditor& editor) { isRenamed = onDisk && editor.followRename(*onDisk); });
    if (isRenamed) {
        m_watch.watch(origin);
    }
    return isRenamed;
}

void FileCommands::maybeSave(const Next& next)
{
    const auto giveUp = [this, next] {
        m_document.edit(&MapEditor::markSaved);
        m_draft.discard();
        next();
    };
    if (!m_document.editor().isModified()) {
        giveUp();
        return;
    }
    // The main window can ask to close or open a map while a question still waits here.
    if (std::ranges::any_of(m_window->findChildren<QDialog*>(), &QWidget::isVisible)) {
        return;
    }
    const auto keepDraft = [this, giveUp] {
        if (const Result<> kept = m_draft.keep()) {
            giveUp();
        } else {
            warn(m_window, kept.error());
        }
    };
    const MapReport& report = m_document.report();
    const Text name = m_document.name();
    ask(m_window,
        report.isPlayable()
            ? message("Save the changes to “%1”?")(name)
            : message(
                  "“%1” cannot be saved yet. %2 Keep it as a draft? It will be offered when Snake "
                  "next starts.")(name, descriptionOf(report.problems.front())),
        {.safe = report.isPlayable() ? Answer{msg::kSave, [this, next] { save(next); }}
                                     : Answer{words::kKeepDraft, keepDraft},
         .destructive = {words::kDiscard, giveUp},
         .cancel = {msg::kCancel}});
}

bool FileCommands::offerDraft(const Next& refused)
{
    if (const std::optional<Text> error = DraftFile::firstError(m_profile.folder())) {
        emit noticed(
            message("A draft could not be restored, and was left where it is. %1")(*error));
    }
    std::optional<DraftFile> file = DraftFile::claimAbandoned(m_profile.folder());
    const Result<Draft> draft = file ? file->read() : failure({});
    if (!draft || m_document.editor().isModified()) {
        return false;
    }
    // It is shown behind the question, so that the player sees what is at stake.
    const Map before = m_document.map();
    const MapOrigin originBefore = m_watch.origin();
    m_slot.reset();
    m_draft.adopt(std::move(*file));
    m_document.reset(draft->map);
    m_watch.watch(draft->origin);
    m_document.edit(&MapEditor::markUnsaved);

    const auto dropBy = [&](void (DraftKeeper::*letGo)()) {
        return [=, this] {
            (m_draft.*letGo)();
            m_watch.watch(originBefore);
            m_document.reset(before);
            refused();
        };
    };
    m_window->show();
    ask(m_window,
        message("“%1” was not saved when the editor last stopped. Restore it?")(m_document.name()),
        {.safe = {words::kRestore},
         .destructive = {words::kDiscardDraft, dropBy(&DraftKeeper::discard)},
         .cancel = {words::kLater, dropBy(&DraftKeeper::abandon)}});
    return true;
}

} // namespace snake::qt
