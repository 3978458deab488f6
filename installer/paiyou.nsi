; The Windows setup. `installer/build` gives it VERSION, FILES (the folder to install) and OUTPUT.
;
;   setup.exe     [/S] [/DESKTOP] [/FIREWALL] [/D=FOLDER]
;   uninstall.exe [/S] [/PURGE]
;
; It installs for the current user, and needs no administrator but for the firewall.

; The game is 64-bit too. NSIS for Windows ships only 32-bit stubs, so either will do.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
; A file that cannot be written fails the setup, and does not leave the old version in silence.
AllowSkipFiles off
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define EXE "$INSTDIR\paiyou.exe"
!define TWIN "$INSTDIR\paiyou.com"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Paiyou"
!define CLASSES "Software\Classes"
!define DATA "$APPDATA\Paiyou"
!define NETSH '"$SYSDIR\netsh.exe" advfirewall firewall'

Var IsGameOpen

Name "$(Product)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Paiyou"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText "Paiyou ${VERSION}"
SpaceTexts none

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Paiyou 牌友"
VIAddVersionKey /LANG=0 FileDescription "Paiyou 牌友 Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT OR Apache-2.0"

!define MUI_ICON "../assets/icon.ico"
!define MUI_UNICON "../assets/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_COMPONENTSPAGE_SMALLDESC
!define MUI_FINISHPAGE_RUN "${EXE}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses among these, and the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Words name english simplified traditional
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
  LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
!macroend
!insertmacro Words Product "Paiyou" "牌友" "牌友"
!insertmacro Words Replay "Paiyou replay" "牌友回放" "牌友重播"
!insertmacro Words GameHelp "The game, with its entry in the Start menu." \
  "游戏本体，以及开始菜单里的快捷方式。" "遊戲本體，以及開始功能表裡的捷徑。"
!insertmacro Words Desktop "Desktop shortcut" "桌面快捷方式" "桌面捷徑"
!insertmacro Words DesktopHelp "Puts the game's icon on the desktop." \
  "在桌面上放一个游戏图标。" "在桌面上放一個遊戲圖示。"
!insertmacro Words Firewall "Let the game through the firewall" \
  "允许牌友通过防火墙" "允許牌友通過防火牆"
!insertmacro Words FirewallHelp "Needed to host, and to see rooms nearby. Windows asks for an administrator's consent." \
  "创建房间和查找附近的房间都需要。Windows 会请求管理员许可。" "建立房間和尋找附近的房間都需要。Windows 會要求系統管理員許可。"
!insertmacro Words FirewallFailed "The firewall was left as it was. Windows will ask when you first host or join." \
  "防火墙未作更改。第一次创建或加入房间时 Windows 会再询问。" "防火牆未作變更。第一次建立或加入房間時 Windows 會再詢問。"
!insertmacro Words Running "Paiyou is running. Close it, then choose Retry." \
  "牌友正在运行。请先关闭，再点“重试”。" "牌友正在執行。請先關閉，再按「重試」。"
!insertmacro Words Restart "Paiyou is still open. The new version runs once you close it and start it again." \
  "牌友仍在运行。关闭后重新打开，就是新版本了。" "牌友仍在執行。關閉後重新開啟，就是新版本了。"
!insertmacro Words Data "Also delete my profiles, scores and replays" \
  "同时删除我的资料、积分和回放" "同時刪除我的資料、積分和重播"
!insertmacro Words DataHelp "This includes the accounts of friends who played on your host, and cannot be undone." \
  "包括朋友们在你的房间里的账号，删除后无法恢复。" "包括朋友們在你的房間裡的帳號，刪除後無法復原。"

; Selects a section if its switch is on the command line.
!macro SelectIfAsked switch section
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 ${switch} $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${section}
  ${EndIf}
!macroend

!macro RemoveShortcuts folder
  Delete "${folder}\Paiyou.lnk"
  Delete "${folder}\牌友.lnk"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Sets the error flag if the program is running, since Windows then refuses to open it for writing.
!macro ProbeRunning file
  ClearErrors
  ${If} ${FileExists} "${file}"
    FileOpen $0 "${file}" a
    ${If} ${Errors}
      ; Testing the flag has cleared it.
      SetErrors
    ${Else}
      FileClose $0
    ${EndIf}
  ${EndIf}
!macroend

; A running program cannot be replaced, but it can be renamed, and its game goes on.
; What is set aside goes with the next upgrade or with the uninstaller. The file is in $2.
Function SetAsideRunning
  !insertmacro ProbeRunning "$2"
  ${IfNot} ${Errors}
    Return
  ${EndIf}
  StrCpy $1 0
  ${Do}
    IntOp $1 $1 + 1
  ${LoopWhile} ${FileExists} "$INSTDIR\paiyou-$1.old"
  ${Do}
    ClearErrors
    Rename "$2" "$INSTDIR\paiyou-$1.old"
    ${IfNot} ${Errors}
      ${If} $2 == "${EXE}"
        StrCpy $IsGameOpen yes
      ${EndIf}
      Return
    ${EndIf}
  ${LoopWhile} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
  Abort
FunctionEnd

Function Register
  ; After `--` the game takes every argument as data, so a link cannot set a flag.
  WriteRegStr HKCU "${CLASSES}\paiyou" "" "URL:Paiyou"
  WriteRegStr HKCU "${CLASSES}\paiyou" "URL Protocol" ""
  WriteRegStr HKCU "${CLASSES}\paiyou\DefaultIcon" "" '"${EXE}",0'
  WriteRegStr HKCU "${CLASSES}\paiyou\shell\open\command" "" '"${EXE}" -- "%1"'

  WriteRegStr HKCU "${CLASSES}\.paiyou" "" "Paiyou.Replay"
  WriteRegStr HKCU "${CLASSES}\Paiyou.Replay" "" "$(Replay)"
  WriteRegStr HKCU "${CLASSES}\Paiyou.Replay\DefaultIcon" "" '"${EXE}",0'
  WriteRegStr HKCU "${CLASSES}\Paiyou.Replay\shell\open\command" "" '"${EXE}" replay -- "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Paiyou 牌友"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon '"${EXE}",0'
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K /G=0" $0 $1 $2
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
FunctionEnd

Section "$(Product)" GameSection
  SectionIn RO
  SetOutPath "$INSTDIR"
  Delete "$INSTDIR\paiyou-*.old"
  StrCpy $2 "${EXE}"
  Call SetAsideRunning
  StrCpy $2 "${TWIN}"
  Call SetAsideRunning
  File "${FILES}/paiyou.exe" "${FILES}/paiyou.com"
  File "${FILES}/LICENSE-MIT" "${FILES}/LICENSE-APACHE" "${FILES}/THIRD-PARTY.txt"
  File "${FILES}/README.md" "${FILES}/README.zh-CN.md"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  !insertmacro RemoveShortcuts $SMPROGRAMS
  CreateShortcut "$SMPROGRAMS\$(Product).lnk" "${EXE}"
  Call Register
  ; Only now is there a new version to start.
  ${If} $IsGameOpen == yes
    MessageBox MB_OK|MB_ICONINFORMATION "$(Restart)" /SD IDOK
  ${EndIf}
SectionEnd

Section "$(Desktop)" DesktopSection
  !insertmacro RemoveShortcuts $DESKTOP
  CreateShortcut "$DESKTOP\$(Product).lnk" "${EXE}"
SectionEnd

Section "$(Firewall)" FirewallSection
  ; A prompt that was once cancelled left a rule that blocks, so the game's old rules go first.
  ; Every profile is covered, since Windows often takes a home's Wi-Fi for a public one.
  ; So is every protocol: windows come by UDP, and phones by TCP.
  StrCpy $0 '${NETSH} delete rule name=all program="${EXE}"'
  StrCpy $1 '${NETSH} add rule name=Paiyou dir=in action=allow profile=any program="${EXE}"'
  ClearErrors
  ExecShellWait runas "$SYSDIR\cmd.exe" '/d /s /c "$0 & $1"' SW_HIDE
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONINFORMATION "$(FirewallFailed)" /SD IDOK
  ${Else}
    WriteRegDWORD HKCU "${APPS_KEY}" Firewall 1
  ${EndIf}
SectionEnd

Function .onInit
  ; Hong Kong, Macao and Singapore are not among NSIS's languages.
  System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
  IntOp $0 $0 & 0xFFFF
  ${If} $0 = 0x0C04
  ${OrIf} $0 = 0x1404
    StrCpy $LANGUAGE ${LANG_TRADCHINESE}
  ${ElseIf} $0 = 0x1004
    StrCpy $LANGUAGE ${LANG_SIMPCHINESE}
  ${EndIf}
  ${If} ${Silent}
    !insertmacro UnselectSection ${DesktopSection}
    ; It would ask for an administrator's consent.
    !insertmacro UnselectSection ${FirewallSection}
  ${EndIf}
  !insertmacro SelectIfAsked /DESKTOP ${DesktopSection}
  !insertmacro SelectIfAsked /FIREWALL ${FirewallSection}
FunctionEnd

!insertmacro MUI_FUNCTION_DESCRIPTION_BEGIN
  !insertmacro MUI_DESCRIPTION_TEXT ${GameSection} "$(GameHelp)"
  !insertmacro MUI_DESCRIPTION_TEXT ${DesktopSection} "$(DesktopHelp)"
  !insertmacro MUI_DESCRIPTION_TEXT ${FirewallSection} "$(FirewallHelp)"
!insertmacro MUI_FUNCTION_DESCRIPTION_END

Section "un.$(Product)" UnGameSection
  SectionIn RO
  ; Nothing is removed while the game runs, so that a refusal leaves it whole.
  ${Do}
    ClearErrors
    Delete "$INSTDIR\paiyou-*.old"
    ${IfNot} ${Errors}
      Delete "${EXE}"
    ${EndIf}
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}

  ReadRegDWORD $0 HKCU "${APPS_KEY}" Firewall
  ${If} $0 = 1
    ExecShellWait runas "$SYSDIR\netsh.exe" 'advfirewall firewall delete rule name=all program="${EXE}"' SW_HIDE
  ${EndIf}

  ; By name, since the folder may be one that holds other things.
  Delete "${TWIN}"
  Delete "$INSTDIR\LICENSE-MIT"
  Delete "$INSTDIR\LICENSE-APACHE"
  Delete "$INSTDIR\THIRD-PARTY.txt"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\README.zh-CN.md"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  !insertmacro RemoveShortcuts $SMPROGRAMS
  !insertmacro RemoveShortcuts $DESKTOP

  DeleteRegKey HKCU "${CLASSES}\paiyou"
  DeleteRegKey HKCU "${CLASSES}\.paiyou"
  DeleteRegKey HKCU "${CLASSES}\Paiyou.Replay"
  DeleteRegKey HKCU "${APPS_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd

Section /o "un.$(Data)" UnDataSection
  RMDir /r "${DATA}"
SectionEnd

Function un.onInit
  !insertmacro SelectIfAsked /PURGE ${UnDataSection}
FunctionEnd

!insertmacro MUI_UNFUNCTION_DESCRIPTION_BEGIN
  !insertmacro MUI_DESCRIPTION_TEXT ${UnGameSection} "$(GameHelp)"
  !insertmacro MUI_DESCRIPTION_TEXT ${UnDataSection} "$(DataHelp)"
!insertmacro MUI_UNFUNCTION_DESCRIPTION_END
