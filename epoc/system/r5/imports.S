@ Where EPOC Release 5 has each call. An ordinal marked "inferred" is that of Symbian OS 6, and has been seen
@ in no Psion program; its neighbours have. Where a real program goes through the vtable instead, so does this.

#include "epoc/runtime/macros.inc"

#define EUSER "EUSER[100000c1].DLL"
#define EFSRV "EFSRV[100000bd].DLL"
#define FBSCLI "FBSCLI[10000176].DLL"
#define WS32 "WS32[1000017d].DLL"

import EUSER, 1591, CBase_new
import EUSER, 1508, CBase_delete
import EUSER, 695, CTrapCleanup_New
virtual 8, CTrapCleanup_destroy
import EUSER, 164, RHandleBase_Close
import EUSER, 274, RProcess_Create
import EUSER, 902, RProcess_Resume
import EUSER, 19, RTimer_After
import EUSER, 135, RTimer_Cancel
import EUSER, 264, RTimer_CreateLocal
import EUSER, 486, TTime_HomeTime
import EUSER, 37, User_Alloc
import EUSER, 385, User_Exit
import EUSER, 448, User_Free
import EUSER, 758, User_Panic
import EUSER, 825, User_ReAlloc
import EUSER, 1182, User_WaitForAnyRequest
import EUSER, 1183, User_WaitForRequest

import EFSRV, 1, CDir_at
import EFSRV, 22, CDir_Count
virtual 8, CDir_destroy
import EFSRV, 14, RFile_Close
import EFSRV, 23, RFile_Create
import EFSRV, 46, RFile_Flush
import EFSRV, 105, RFile_Open
import EFSRV, 119, RFile_Read
import EFSRV, 133, RFile_Replace
import EFSRV, 142, RFile_Seek
import EFSRV, 162, RFile_Size
import EFSRV, 170, RFile_Write
import EFSRV, 17, RFs_Connect
import EFSRV, 27, RFs_Delete
import EFSRV, 36, RFs_Entry
import EFSRV, 52, RFs_GetDir
import EFSRV, 73, RFs_MkDir
import EFSRV, 72, RFs_MkDirAll
import EFSRV, 129, RFs_Rename
import EFSRV, 132, RFs_Replace
import EFSRV, 137, RFs_RmDir

import FBSCLI, 129, CFbsBitmap_init
import FBSCLI, 16, CFbsBitmap_Create
import FBSCLI, 17, CFbsBitmap_DataAddress                 @ inferred
virtual 8, CFbsBitmap_destroy

import WS32, 3, CWindowGc_Activate
virtual 188, CWindowGc_BitBlt
import WS32, 59, CWindowGc_Deactivate                     @ inferred
virtual 8, CWindowGc_destroy
import WS32, 276, CWsScreenDevice_init
import WS32, 47, CWsScreenDevice_Construct
virtual 24, CWsScreenDevice_CreateContext
virtual 12, CWsScreenDevice_DisplayMode
virtual 16, CWsScreenDevice_SizeInPixels, r1
virtual 8, CWsScreenDevice_destroy
import WS32, 284, RWindow_init                            @ inferred
import WS32, 11, RWindow_BeginRedraw                      @ inferred
import WS32, 51, RWindow_Construct                        @ inferred
import WS32, 103, RWindow_EndRedraw                       @ inferred
import WS32, 143, RWindow_Invalidate                      @ inferred
import WS32, 190, RWindow_SetBackgroundColor              @ inferred
import WS32, 291, RWindowBase_Activate
import WS32, 162, RWindowBase_PointerFilter               @ inferred
import WS32, 204, RWindowBase_SetExtentErr
import WS32, 222, RWindowBase_SetPointerGrab              @ inferred
import WS32, 225, RWindowBase_SetRequiredDisplayMode      @ inferred
import WS32, 272, RWindowGroup_init
import WS32, 45, RWindowGroup_Construct
import WS32, 210, RWindowGroup_SetName                    @ inferred
import WS32, 35, RWindowTreeNode_Close                    @ inferred
import WS32, 99, RWindowTreeNode_EnableOnEvents           @ inferred
import WS32, 211, RWindowTreeNode_SetOrdinalPosition
import WS32, 268, RWsSession_init
import WS32, 74, RWsSession_Close
import WS32, 43, RWsSession_Connect
import WS32, 105, RWsSession_EventReady
import WS32, 104, RWsSession_EventReadyCancel             @ inferred
import WS32, 108, RWsSession_FindWindowGroupIdentifier    @ inferred
import WS32, 109, RWsSession_Flush
import WS32, 118, RWsSession_GetEvent
import WS32, 129, RWsSession_GetRedraw                    @ inferred
import WS32, 171, RWsSession_RedrawReady                  @ inferred
import WS32, 170, RWsSession_RedrawReadyCancel            @ inferred
import WS32, 239, RWsSession_SetWindowGroupOrdinalPosition
