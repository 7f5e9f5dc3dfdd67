#pragma once

#include "core/text/text.h"

/// The map editor. In a menu's title, `&` marks the letter that opens it with Alt.
namespace snake::msg::editor {

inline constexpr Message kTitle = message("%1[*] – Map editor");
inline constexpr Message kWithKey = message("%1 (%2)");
inline constexpr Message kCopyOf = message("%1 (copy)");

inline constexpr Message kFileMenu = message("&File");
inline constexpr Message kNew = message("New…");
inline constexpr Message kOpen = message("Open…");
inline constexpr Message kOpenRecent = message("Open recent");
inline constexpr Message kSaveAs = message("Save as a file…");

inline constexpr Message kEditMenu = message("&Edit");
inline constexpr Message kUndo = message("Undo");
inline constexpr Message kRedo = message("Redo");
inline constexpr Message kCut = message("Cut");
inline constexpr Message kPaste = message("Paste");
inline constexpr Message kSelectAll = message("Select all");
inline constexpr Message kSelectNone = message("Select nothing");
inline constexpr Message kFlipLeftRight = message("Flip left to right");
inline constexpr Message kFlipTopBottom = message("Flip top to bottom");
inline constexpr Message kRotate = message("Rotate clockwise");

inline constexpr Message kToolsMenu = message("&Tools");
inline constexpr Message kTools = message("Tools");
inline constexpr Message kCommands = message("Commands");
inline constexpr Message kBrush = message("Brush");
inline constexpr Message kEraser = message("Eraser");
inline constexpr Message kLine = message("Line");
inline constexpr Message kRectangle = message("Rectangle");
inline constexpr Message kFill = message("Fill");
inline constexpr Message kStart = message("where a snake starts", "Start");
inline constexpr Message kPortal = message("Portal pair");
inline constexpr Message kFood = message("Opening food");
inline constexpr Message kSelect = message("Select");

inline constexpr Message kBrushHint = message("Drag to draw walls. The right button erases.");
inline constexpr Message kEraserHint = message("Drag to clear cells to floor.");
inline constexpr Message kLineHint = message("Drag from one end of a wall to the other.");
inline constexpr Message kRectangleHint =
    message("Drag from corner to corner. With Ctrl it is solid.");
inline constexpr Message kFillHint = message("Click floor to wall it in, or a wall to clear it.");
inline constexpr Message kStartHint =
    message("Click to place, drag to aim. Ctrl adds another start.");
inline constexpr Message kPortalHint = message("Click each end, or drag from one to the other.");
inline constexpr Message kFoodHint = message("Click where food lies when the game starts.");
inline constexpr Message kSelectHint =
    message("Drag to select, then drag to move. Ctrl moves a copy.");

inline constexpr Message kMirrorLeftRight = message("Mirror left and right");
inline constexpr Message kMirrorTopBottom = message("Mirror top and bottom");
inline constexpr Message kMirrorFourWays = message("Mirror four ways");

inline constexpr Message kMapMenu = message("&Map");
inline constexpr Message kResize = message("Resize…");
inline constexpr Message kBorder = message("Border");
inline constexpr Message kEditName = message("Name and author");
inline constexpr Message kEditLevel = message("Goal and stars");
inline constexpr Message kNextProblem = message("Go to the next problem");
inline constexpr Message kPlayTest = message("test a map", "Play");
inline constexpr Message kAutopilotTest = message("Test with the autopilot");

inline constexpr Message kZoomIn = message("Zoom in");
inline constexpr Message kZoomOut = message("Zoom out");
inline constexpr Message kFit = message("Fit the map");
inline constexpr Message kGrid = message("Grid");

inline constexpr Message kKeysHelp = message("Mouse and keys");
inline constexpr Message kMouseGuide = message(
    "The left button draws and the right button erases. Shift and a click joins up to the last "
    "stroke. Ctrl and the wheel zooms; the middle button, or Space and a drag, pans.");
inline constexpr Message kKeyboardGuide = message(
    "The arrows move the cursor; Home, End, Page Up and Page Down take it to an edge. Enter is a "
    "click, and moving with Shift held is a drag. Ctrl and an arrow moves the selection. Delete "
    "erases, and Esc cancels.");

inline constexpr Message kCanvas = message("Map drawing");
inline constexpr Message kCellStatus = message("Cell %1, %2");
inline constexpr Message kSizeStatus = message("Map %1×%2");
inline constexpr Message kTooManyStarts = message("A map has six starts at most.");
inline constexpr Message kTooManyPortals =
    plural("A map has %1 pair of portals at most.", "A map has %1 pairs of portals at most.");
inline constexpr Message kCopiedMap = message("Copied the whole map as text.");
inline constexpr Message kCopiedPiece = message("Copied the selection as text.");
inline constexpr Message kNothingToPaste = message("The clipboard has no text to paste.");
inline constexpr Message kCannotPaste = message("That cannot be pasted. %1");
inline constexpr Message kPlayingHint =
    message("A test game: it is not saved or ranked. Esc goes back.");
inline constexpr Message kCannotPlay = message("The map cannot be played yet. %1");

inline constexpr Message kDetails = message("Details");
inline constexpr Message kLevel = message("Level");
inline constexpr Message kMapName = message("of a map", "Name");
inline constexpr Message kChineseName = message("In Chinese");
inline constexpr Message kAuthor = message("Author");
inline constexpr Message kOptional = message("Optional");
inline constexpr Message kGoal = message("Foods to eat");
inline constexpr Message kSeed = message("Seed");
inline constexpr Message kThreeStars = message("Moves, 3 stars");
inline constexpr Message kTwoStars = message("Moves, 2 stars");
inline constexpr Message kRivals = message("Rivals");
inline constexpr Message kNone = message("None");
inline constexpr Message kRandom = message("Random");

inline constexpr Message kChecks = message("Checks");
inline constexpr Message kNoProblems = message("No problems found.");
inline constexpr Message kDeadEnds = plural("One cell is a dead end.", "%1 cells are dead ends.");
inline constexpr Message kDiedAt = message("The autopilot died at %1, %2, on move %3.");
inline constexpr Message kTrialProgress = message("Autopilot's progress");
inline constexpr Message kTrialResult =
    message("It filled %1% of the map on average. Games: %2 won, %3 lost, %4 stuck.");
inline constexpr Message kTrialCancelled = message("Cancelled before a game had ended.");

inline constexpr Message kNewTitle = message("New map");
inline constexpr Message kStartFrom = message("Start from");
inline constexpr Message kEmptyField = message("editor", "Empty field");
inline constexpr Message kMaze = message("Random maze");
inline constexpr Message kRooms = message("Random rooms");
inline constexpr Message kScatter = message("Scattered walls");
inline constexpr Message kExistingMap = message("An existing map");
inline constexpr Message kShuffle = message("Another");
inline constexpr Message kPreview = message("Preview");
inline constexpr Message kCreate = message("Create");

inline constexpr Message kResizeTitle = message("Resize");
inline constexpr Message kAnchor = message("Keep in place");
inline constexpr Message kTopLeft = message("Top left");
inline constexpr Message kTop = message("Top");
inline constexpr Message kTopRight = message("Top right");
inline constexpr Message kLeft = message("Left");
inline constexpr Message kMiddle = message("Middle");
inline constexpr Message kRight = message("Right");
inline constexpr Message kBottomLeft = message("Bottom left");
inline constexpr Message kBottom = message("Bottom");
inline constexpr Message kBottomRight = message("Bottom right");

inline constexpr Message kOpenTitle = message("Open a map");
inline constexpr Message kSaveTitle = message("Save the map");
inline constexpr Message kReadableMaps =
    message("Maps (*.snakemap *.nsnake *.gnl *.txt);;All files (*)");
inline constexpr Message kSnakeMaps = message("Snake maps (*.snakemap)");
inline constexpr Message kAskToSave = message("Save the changes to “%1”?");
inline constexpr Message kDiscard = message("Discard");
inline constexpr Message kNameTaken = message("You already have a map called “%1”.");
inline constexpr Message kSavedToLibrary = message("Saved with your maps.");
inline constexpr Message kSavedAs = message("Saved as %1.");
inline constexpr Message kChangedOnDisk = message("Another program has changed this map's file.");
inline constexpr Message kGoneFromDisk = message("This map's file is gone. Save to bring it back.");
inline constexpr Message kAskToOverwrite =
    message("Another program has changed this map's file. Replace those changes with yours?");
inline constexpr Message kReload = message("Reload");
inline constexpr Message kMoreWarnings = message("%1 (and %2 more)");

inline constexpr Message kAskToRestore =
    message("“%1” was not saved when the editor last stopped. Restore it?");
inline constexpr Message kRestore = message("Restore");
inline constexpr Message kDiscardDraft = message("a draft", "Discard");
inline constexpr Message kLater = message("Ask next time");
inline constexpr Message kNoDraft = message("Unsaved work would not survive a crash. %1");

inline constexpr Message kTitleWithFile = message("%1[*] – %2 – Map editor");
inline constexpr Message kAskToKeepDraft =
    message("“%1” cannot be saved yet. %2 Keep it as a draft? It will be offered when Snake "
            "next starts.");
inline constexpr Message kKeepDraft = message("Keep as a draft");
inline constexpr Message kRewriteLosesText = message(
    "%1 has comments or other text, or is in another format. Replacing it keeps only the map.");
inline constexpr Message kResizeRemoves = message("This removes:");
inline constexpr Message kStartCount = plural("%1 start", "%1 starts");
inline constexpr Message kPortalCount = plural("%1 portal", "%1 portals");
inline constexpr Message kFoodCount = plural("%1 food", "%1 foods");
inline constexpr Message kStarsOutOfOrder =
    message("Three stars allow more moves (%1) than two stars do (%2).");
inline constexpr Message kTooFewMoves = message(
    "Each food takes at least one move, so a goal of %1 cannot be met with a move limit of %2.");
inline constexpr Message kStarsWithoutGoal =
    message("Stars are only given on a map that has a goal.");
inline constexpr Message kUnreadableDraft =
    message("A draft could not be restored, and was left where it is. %1");

} // namespace snake::msg::editor
