// Generated from schemas/toolbridge.schema.json by `npm run build`. Do not edit.

export type Shape =
  | Action
  | Activity
  | ActivityPeriod
  | Attachment
  | AuditPage
  | AuditQuery
  | AuditRecord
  | AuditType
  | BackendFrame
  | BatchAnswer
  | Call
  | CallBatch
  | CallError
  | CallFrame
  | CallPage
  | CallQuery
  | CallRequest
  | Caller
  | Channel
  | ChatFrame
  | ChatMessage
  | Chunk
  | ChunkPage
  | Claim
  | ClientToolResult
  | Consent
  | ConsentScope
  | ConsentText
  | Conversation
  | ConversationChange
  | ConversationInfo
  | ConversationPage
  | DeadLetter
  | DeadLetterPage
  | Decide
  | Decision
  | Declare
  | DeleteConversation
  | DeletedEntry
  | DeltaEntry
  | DeviceFrame
  | EmitPart
  | EndTurn
  | Entry
  | EntryFrame
  | EntryPage
  | ErasedEntry
  | Erasure
  | ErrorBody
  | ErrorCode
  | Event
  | FeedEvent
  | FileInfo
  | Finding
  | Follow
  | Grant
  | GrantFrame
  | GrantList
  | GrantWithdrawal
  | Hello
  | History
  | HistoryItem
  | HoldTurn
  | IfOffline
  | Install
  | InstallList
  | InstallRef
  | Invocation
  | Key
  | KeyList
  | KeyRequest
  | KeyScope
  | Limits
  | ListConversations
  | ListGrants
  | Member
  | MemberChange
  | MessageEntry
  | MessageNew
  | Mode
  | NewKey
  | NewMessage
  | OAuthErrorBody
  | OAuthErrorCode
  | Ok
  | OnTurn
  | OtherEvent
  | PagedChunk
  | PairedTokens
  | Pairing
  | PairingApproval
  | PairingCode
  | PairingDenial
  | PartEntry
  | Ping
  | PolledCalls
  | Posted
  | Progress
  | Published
  | Ready
  | Receiving
  | Refusal
  | RefusalCode
  | RefusedFrame
  | Regenerate
  | Regeneration
  | Rejection
  | Remember
  | RenameConversation
  | Reply
  | ReportProgress
  | ReportedError
  | Result
  | Revocation
  | Scope
  | SendChunk
  | SendMessage
  | SignOut
  | State
  | StepEntry
  | StopTurn
  | Stopped
  | TakeTurns
  | TakenTurn
  | TakenTurns
  | Timeline
  | TimelineEntry
  | Token
  | TokenRequest
  | Tool
  | ToolFormat
  | ToolList
  | ToolName
  | TurnCall
  | TurnClaim
  | TurnEntry
  | TurnStatus
  | Unfollow
  | User
  | UserRef
  | Version
  | WaitingCall
  | WakeEvent
  | Welcome
  | WithdrawGrant
  | WriteText;
export type Action =
  | "allow"
  | "cancel"
  | "claim"
  | "claim_to_ask"
  | "claim_without_consent"
  | "deny"
  | "lapse"
  | "pass_deadline"
  | "progress"
  | "report_denial"
  | "report_error"
  | "report_output"
  | "revoke"
  | "send_chunk"
  | "send_excess_chunk"
  | "withdraw_tool";
export type AuditType = "call" | "consent" | "key" | "pairing" | "revocation";
export type BackendFrame =
  Welcome | Ok | RefusedFrame | CallFrame | GrantFrame | Receiving | EntryFrame;
export type ChatFrame =
  | SendMessage
  | Follow
  | Unfollow
  | StopTurn
  | ListConversations
  | RenameConversation
  | DeleteConversation
  | Regenerate;
export type ConsentScope = "arguments" | "never" | "tool";
export type Decision = "allow_always" | "allow_once" | "deny";
export type DeviceFrame =
  | Hello
  | Declare
  | Claim
  | Ready
  | ReportProgress
  | SendChunk
  | Result
  | Decide
  | ListGrants
  | WithdrawGrant
  | SignOut
  | Ping
  | SendMessage
  | Follow
  | Unfollow
  | StopTurn
  | ListConversations
  | RenameConversation
  | DeleteConversation
  | Regenerate;
export type Entry =
  MessageEntry | DeltaEntry | PartEntry | StepEntry | TurnEntry | ErasedEntry | DeletedEntry;
export type ErrorCode =
  | "cancelled"
  | "denied"
  | "install_revoked"
  | "interrupted"
  | "invalid_output"
  | "no_consent"
  | "no_result"
  | "not_implemented"
  | "not_picked_up"
  | "offline"
  | "too_large"
  | "tool_error";
export type Event = MessageNew | Invocation | ClientToolResult;
export type IfOffline = "fail" | "wait";
export type KeyScope = "admin" | "call" | "read" | "tokens" | "turns";
export type Mode = "async" | "blocking" | "notify";
export type OAuthErrorCode =
  | "access_denied"
  | "authorization_pending"
  | "expired_token"
  | "invalid_grant"
  | "invalid_request"
  | "server_error"
  | "slow_down"
  | "temporarily_unavailable"
  | "unsupported_grant_type";
export type RefusalCode =
  | "already_claimed"
  | "ambiguous_target"
  | "bad_request"
  | "call_ended"
  | "consent_required"
  | "forbidden"
  | "internal"
  | "invalid_arguments"
  | "key_reused"
  | "no_target"
  | "not_claimed"
  | "not_configured"
  | "not_found"
  | "not_member"
  | "quota_exceeded"
  | "rate_limited"
  | "result_gone"
  | "too_large"
  | "too_many_calls"
  | "unauthorized"
  | "unavailable"
  | "unknown_call"
  | "unknown_file"
  | "unknown_tool"
  | "wrong_install"
  | "wrong_offset";
export type Reply = Ok | RefusedFrame;
export type Scope = "install" | "page";
export type State =
  | "awaiting_consent"
  | "cancelled"
  | "completed"
  | "denied"
  | "expired"
  | "failed"
  | "queued"
  | "running";
export type ToolFormat = "anthropic" | "mcp" | "openai";
export type TurnStatus = "failed" | "finished" | "started" | "stopped";

/**
 * `steps` are oldest first, and leave out the time for which there are no counts.
 *
 * That is the time before `counted_from`, and from `counted_until` on. `total` sums the steps.
 */
export interface Activity {
  now: string;
  counted_from: string;
  counted_until: string;
  step_seconds: number;
  steps: ActivityPeriod[];
  total: ActivityPeriod;
}
/**
 * `ended` counts by final state. Latencies are seconds from creation to completion.
 */
export interface ActivityPeriod {
  start: string;
  ended: {
    [k: string]: number;
  };
  median: number | null;
  p95: number | null;
}
/**
 * A file or image in a result. `data` is base64 on the wire.
 */
export interface Attachment {
  mime_type: string;
  data: string;
}
/**
 * Newest first. `cursor` leads to older records, and is null on the last page.
 */
export interface AuditPage {
  records: AuditRecord[];
  cursor: string | null;
}
/**
 * One thing that happened. It has the fields that apply, and never arguments or outputs.
 *
 * `caller` names the key that did it, and for a consent the key whose call it was.
 */
export interface AuditRecord {
  id: string;
  at: string;
  type: "call" | "consent" | "key" | "pairing" | "revocation";
  user_id?: string | null;
  install_id?: string | null;
  call_id?: string | null;
  tool?: string | null;
  caller?: string | null;
  metadata?: unknown;
  state?:
    | (
        | "awaiting_consent"
        | "cancelled"
        | "completed"
        | "denied"
        | "expired"
        | "failed"
        | "queued"
        | "running"
      )
    | null;
  error_code?:
    | (
        | "cancelled"
        | "denied"
        | "install_revoked"
        | "interrupted"
        | "invalid_output"
        | "no_consent"
        | "no_result"
        | "not_implemented"
        | "not_picked_up"
        | "offline"
        | "too_large"
        | "tool_error"
      )
    | null;
  decision?: string | null;
}
/**
 * A record must match every filter. `since` is included, and `until` is not.
 */
export interface AuditQuery {
  user_id?: string | null;
  tool?: string | null;
  caller?: string | null;
  type?: ("call" | "consent" | "key" | "pairing" | "revocation") | null;
  since?: string | null;
  until?: string | null;
  cursor?: string | null;
  limit?: number;
}
/**
 * Answers `hello`. A `call` frame follows for each open call.
 */
export interface Welcome {
  type: "welcome";
  ref?: string | number | null;
  user_id: string;
  install_id: string;
  limits: Limits;
  rejected: Rejection[];
  api?: number;
}
/**
 * What a deployment accepts. Devices get these in `welcome`.
 */
export interface Limits {
  max_arguments_bytes?: number;
  max_result_bytes?: number;
  max_stream_bytes?: number;
  max_nesting?: number;
  max_id_chars?: number;
  max_tools_per_install?: number;
  max_connections_per_install?: number;
  max_open_calls_per_user?: number;
  max_frames_per_second?: number;
  max_device_bytes_per_user?: number | null;
  max_file_bytes?: number;
  max_device_file_bytes_per_user?: number;
  default_timeout?: number;
  consent_timeout?: number;
  max_timeout?: number;
  default_lease?: number;
  call_retention?: number;
  key_retention?: number;
  install_retention?: number;
  conversation_retention?: number;
  file_retention?: number;
}
/**
 * A declaration that was not taken.
 */
export interface Rejection {
  name: string;
  message: string;
}
/**
 * The frame was accepted.
 */
export interface Ok {
  type: "ok";
  ref?: string | number | null;
  lease_ms?: number | null;
  duplicate?: boolean;
  rejected?: Rejection[] | null;
  grants?: Grant[] | null;
  seq?: number | null;
  limits?: Limits | null;
  conversations?: ConversationInfo[] | null;
  cursor?: string | null;
  conversation?: ConversationInfo | null;
  reply_id?: string | null;
}
/**
 * An `allow_always` decision. It holds for this consent text until it lapses or is withdrawn.
 *
 * With the `scope` of `arguments` it covers only those, which `arguments_preview` shows in short.
 * It covers only the calls of `caller`.
 */
export interface Grant {
  user_id: string;
  install_id: string;
  tool: string;
  consent: Consent;
  granted_at: string;
  scope?: "arguments" | "tool";
  expires_at?: string | null;
  arguments_preview?: string | null;
  caller?: string;
}
/**
 * What the person is asked before a tool runs.
 *
 * `remember` is what `allow_always` covers: the tool, only equal arguments, or nothing more than
 * `allow_once`. Its grant lapses after `remember_for` seconds. Both are left out at their default.
 */
export interface Consent {
  message: string;
  /**
   * @maxItems 16
   */
  categories?: string[];
  remember?: "arguments" | "never" | "tool";
  remember_for?: number | null;
}
/**
 * A conversation as it is listed. `updated_at` is the time of its last message.
 */
export interface ConversationInfo {
  id: string;
  title: string;
  agent: string;
  updated_at: string;
}
/**
 * The frame was refused. `token_expired` marks an `unauthorized` that a newer token cures.
 */
export interface RefusedFrame {
  type: "refused";
  ref?: string | number | null;
  code:
    | "already_claimed"
    | "ambiguous_target"
    | "bad_request"
    | "call_ended"
    | "consent_required"
    | "forbidden"
    | "internal"
    | "invalid_arguments"
    | "key_reused"
    | "no_target"
    | "not_claimed"
    | "not_configured"
    | "not_found"
    | "not_member"
    | "quota_exceeded"
    | "rate_limited"
    | "result_gone"
    | "too_large"
    | "too_many_calls"
    | "unauthorized"
    | "unavailable"
    | "unknown_call"
    | "unknown_file"
    | "unknown_tool"
    | "wrong_install"
    | "wrong_offset";
  message: string;
  token_expired?: boolean;
}
/**
 * One of the install's calls appeared or changed. The highest `revision` counts.
 */
export interface CallFrame {
  type: "call";
  ref?: string | number | null;
  call: Call;
}
/**
 * One call as it stands.
 *
 * Only the agent sees `output`, `attachments`, `files` and `metadata`. The feed has `metadata`,
 * but no `arguments` or `input_files`. A list of files that is empty is left out. `caller` is the
 * name of the key that made the call.
 */
export interface Call {
  id: string;
  revision: number;
  user_id: string;
  install_id?: string | null;
  conversation_id?: string | null;
  message_id?: string | null;
  tool: string;
  arguments?: unknown;
  mode?: "async" | "blocking" | "notify";
  state:
    | "awaiting_consent"
    | "cancelled"
    | "completed"
    | "denied"
    | "expired"
    | "failed"
    | "queued"
    | "running";
  attempt?: number;
  idempotent?: boolean;
  consent?: Consent | null;
  progress?: Progress | null;
  output?: unknown;
  attachments?: Attachment[];
  summary?: string | null;
  error?: CallError | null;
  may_have_run?: boolean;
  late_result?: boolean;
  created_at: string;
  deadline: string;
  allowed_at?: string | null;
  started_at?: string | null;
  finished_at?: string | null;
  dialect_status?: string;
  traceparent?: string;
  input_files?: FileInfo[];
  files?: FileInfo[];
  chunk_count?: number;
  page_id?: string;
  follow_up?: boolean;
  in_turn?: boolean;
  caller?: string;
  metadata?: unknown;
}
/**
 * The latest progress report of a running tool.
 */
export interface Progress {
  message?: string | null;
  fraction?: number | null;
}
/**
 * Why a call did not complete. The message is fit to show a model.
 */
export interface CallError {
  code:
    | "cancelled"
    | "denied"
    | "install_revoked"
    | "interrupted"
    | "invalid_output"
    | "no_consent"
    | "no_result"
    | "not_implemented"
    | "not_picked_up"
    | "offline"
    | "too_large"
    | "tool_error";
  message: string;
}
/**
 * A stored file. Its uploader chose `name` and `mime_type`: never use the name as a path.
 */
export interface FileInfo {
  id: string;
  name: string;
  mime_type: string;
  size: number;
  sha256: string;
}
/**
 * An idempotent call that has been claimed for this connection already.
 */
export interface GrantFrame {
  type: "grant";
  ref?: string | number | null;
  call: Call;
  claim_id: string;
  lease_ms: number;
}
/**
 * The device's frames are arriving slowly, which is why they have had no reply yet.
 */
export interface Receiving {
  type: "receiving";
  ref?: string | number | null;
}
/**
 * The next entry of a followed conversation.
 */
export interface EntryFrame {
  type: "entry";
  ref?: string | number | null;
  conversation_id: string;
  entry: MessageEntry | DeltaEntry | PartEntry | StepEntry | TurnEntry | ErasedEntry | DeletedEntry;
}
/**
 * A whole message. An assistant's replaces the deltas streamed under the same id.
 */
export interface MessageEntry {
  kind: "message";
  seq: number;
  at: string;
  id: string;
  role: "assistant" | "user";
  text: string;
  user_id?: string | null;
  install_id?: string | null;
  files?: FileInfo[];
  reply_to?: string;
}
/**
 * More text of a reply that is being written.
 */
export interface DeltaEntry {
  kind: "delta";
  seq: number;
  at: string;
  message_id: string;
  text: string;
}
/**
 * A piece of a reply that is not text. One with the same `id` replaces it, in its place.
 */
export interface PartEntry {
  kind: "part";
  seq: number;
  at: string;
  message_id: string;
  id: string;
  type: string;
  data: unknown;
}
/**
 * A call made in the conversation, each time its state changes.
 */
export interface StepEntry {
  kind: "step";
  seq: number;
  at: string;
  call: Call;
}
/**
 * A turn's start or end. `message_id` is the reply's. A second start voids deltas and parts.
 *
 * A follow-up names the call that started it in `trigger`. A regenerated reply `replaces` another.
 */
export interface TurnEntry {
  kind: "turn";
  seq: number;
  at: string;
  message_id: string;
  reply_to: string;
  status: "failed" | "finished" | "started" | "stopped";
  error?: string | null;
  trigger?: string;
  replaces?: string;
}
/**
 * Stands where an entry about an erased user stood, so that the numbers have no gap.
 */
export interface ErasedEntry {
  kind: "erased";
  seq: number;
  at: string;
}
/**
 * Everything before it is gone, and every turn has stopped. `stopped` was under way.
 */
export interface DeletedEntry {
  kind: "deleted";
  seq: number;
  at: string;
  stopped?: string;
}
/**
 * The answer to a batch's request number `index`, from 0. `created`: its key was new.
 */
export interface BatchAnswer {
  index: number;
  call?: Call | null;
  created?: boolean;
  error?: Refusal | null;
}
/**
 * A refusal as data. `token_expired` marks an `unauthorized` that a newer token cures.
 */
export interface Refusal {
  code:
    | "already_claimed"
    | "ambiguous_target"
    | "bad_request"
    | "call_ended"
    | "consent_required"
    | "forbidden"
    | "internal"
    | "invalid_arguments"
    | "key_reused"
    | "no_target"
    | "not_claimed"
    | "not_configured"
    | "not_found"
    | "not_member"
    | "quota_exceeded"
    | "rate_limited"
    | "result_gone"
    | "too_large"
    | "too_many_calls"
    | "unauthorized"
    | "unavailable"
    | "unknown_call"
    | "unknown_file"
    | "unknown_tool"
    | "wrong_install"
    | "wrong_offset";
  message: string;
  token_expired?: boolean;
}
/**
 * Requests for calls, each as `POST /v1/calls` takes it. One that is refused stops no other.
 */
export interface CallBatch {
  /**
   * @maxItems 32
   */
  calls: unknown[];
}
/**
 * Calls, newest first. Pass `cursor` back for the next page; the last page has none.
 */
export interface CallPage {
  calls: Call[];
  cursor?: string | null;
}
/**
 * A call must match every filter. It was created at `since` or later, and before `until`.
 */
export interface CallQuery {
  user_id?: string | null;
  state?:
    | (
        | "awaiting_consent"
        | "cancelled"
        | "completed"
        | "denied"
        | "expired"
        | "failed"
        | "queued"
        | "running"
      )
    | null;
  tool?: string | null;
  caller?: string | null;
  since?: string | null;
  until?: string | null;
  cursor?: string | null;
  limit?: number;
}
/**
 * Asks for one call. `arguments` is a JSON object, or JSON text that holds one.
 */
export interface CallRequest {
  user_id: string;
  tool: string;
  arguments?: unknown;
  install_id?: string | null;
  conversation_id?: string | null;
  message_id?: string | null;
  reply_to?: string | null;
  idempotency_key?: string | null;
  mode?: ("async" | "blocking" | "notify") | null;
  timeout?: number | null;
  pickup_timeout?: number | null;
  if_offline?: "fail" | "wait";
  traceparent?: string | null;
  /**
   * @maxItems 64
   */
  input_files?: string[];
  metadata?: unknown;
}
/**
 * Whoever makes a request. The keys in the environment have no `key_id`.
 */
export interface Caller {
  name: string;
  scopes: ("admin" | "call" | "read" | "tokens" | "turns")[];
  tools?: string[] | null;
  users?: string[] | null;
  key_id?: string | null;
}
export interface Channel {
  members?: Member[] | null;
}
export interface Member {
  user_id?: string | null;
  user?: User | null;
}
export interface User {
  id: string;
}
/**
 * A chat message from the person. Sending the same `id` again changes nothing.
 */
export interface SendMessage {
  type: "message";
  ref?: string | number | null;
  conversation_id: string;
  id: string;
  text: string;
  /**
   * @maxItems 64
   */
  files?: string[];
  context?: unknown;
  agent?: string | null;
  page_id?: string | null;
}
/**
 * Asks for a conversation's entries with `seq` above `after`, and for those still to come.
 */
export interface Follow {
  type: "follow";
  ref?: string | number | null;
  conversation_id: string;
  after?: number;
}
/**
 * Stops a conversation's entries on this connection.
 */
export interface Unfollow {
  type: "unfollow";
  ref?: string | number | null;
  conversation_id: string;
}
/**
 * Stops the conversation's current turn and cancels its blocking calls.
 *
 * With the same `stop_id` it can be sent again, and does not stop the next turn.
 */
export interface StopTurn {
  type: "stop";
  ref?: string | number | null;
  conversation_id: string;
  stop_id?: string | null;
}
/**
 * Asks for a page of the user's conversations, the latest first.
 */
export interface ListConversations {
  type: "conversations";
  ref?: string | number | null;
  cursor?: string | null;
  limit?: number;
}
/**
 * Gives a conversation another title, for every member.
 */
export interface RenameConversation {
  type: "rename_conversation";
  ref?: string | number | null;
  conversation_id: string;
  title: string;
}
/**
 * Deletes a conversation whose only member is this user.
 */
export interface DeleteConversation {
  type: "delete_conversation";
  ref?: string | number | null;
  conversation_id: string;
}
/**
 * Has the last message, which must be this user's, answered anew. Once for each `id`.
 */
export interface Regenerate {
  type: "regenerate";
  ref?: string | number | null;
  conversation_id: string;
  id: string;
}
/**
 * `client_id` is the install that sent it. A reply is `ai_generated`.
 */
export interface ChatMessage {
  id: string;
  user: User;
  text?: string | null;
  client_id?: string | null;
  ai_generated?: boolean | null;
  quoted_message_id?: string | null;
  parent_id?: string | null;
  files?: unknown;
  agent?: unknown;
  page_id?: unknown;
  context?: unknown;
}
/**
 * One thing that a tool yielded. A new `attempt` starts over, with `seq` 1.
 */
export interface Chunk {
  attempt: number;
  seq: number;
  raw_data: unknown;
}
/**
 * The next chunks of the latest attempt. `done`: the call is final, and none follow these.
 */
export interface ChunkPage {
  attempt: number;
  chunks: PagedChunk[];
  done: boolean;
}
/**
 * `seq` counts from 1 in each attempt.
 */
export interface PagedChunk {
  seq: number;
  data: unknown;
}
/**
 * Asks for the right to start a call.
 */
export interface Claim {
  type: "claim";
  ref?: string | number | null;
  call_id: string;
  claim_id: string;
  replaces?: string | null;
}
/**
 * Ends a claimed call. `failure` is Stream Chat's way to give an error's message.
 */
export interface ClientToolResult {
  type: "client_tool_result";
  tool_call_id: string;
  user_id: string;
  client_id: string;
  claim_id: string;
  output?: unknown;
  error?: ReportedError | null;
  failure?: string | null;
  summary?: string | null;
  attachments?: Attachment[];
  /**
   * @maxItems 64
   */
  files?: string[];
}
/**
 * A device's failure. A code that a device may not give counts as `tool_error`.
 */
export interface ReportedError {
  message?: string;
  code?: string | null;
}
/**
 * `question` has the consent's message, tool, caller, arguments and files, a line each.
 *
 * `always` says what `allow_always` would cover. If it is None, do not offer that answer.
 */
export interface ConsentText {
  question: string;
  always: string | null;
}
/**
 * `last` is the number of the newest entry.
 */
export interface Conversation {
  id: string;
  members: string[];
  last: number;
}
/**
 * What is left out stays as it is.
 */
export interface ConversationChange {
  title?: string | null;
  agent?: string | null;
}
/**
 * The latest first. Pass `cursor` back for the next page; the last page has none.
 */
export interface ConversationPage {
  conversations: ConversationInfo[];
  cursor?: string | null;
}
/**
 * An entry that was malformed or refused. An invocation has the `key` of its outcome.
 */
export interface DeadLetter {
  id: string;
  at: string;
  code:
    | "already_claimed"
    | "ambiguous_target"
    | "bad_request"
    | "call_ended"
    | "consent_required"
    | "forbidden"
    | "internal"
    | "invalid_arguments"
    | "key_reused"
    | "no_target"
    | "not_claimed"
    | "not_configured"
    | "not_found"
    | "not_member"
    | "quota_exceeded"
    | "rate_limited"
    | "result_gone"
    | "too_large"
    | "too_many_calls"
    | "unauthorized"
    | "unavailable"
    | "unknown_call"
    | "unknown_file"
    | "unknown_tool"
    | "wrong_install"
    | "wrong_offset";
  message: string;
  event: string;
  key?: string | null;
  replayable: boolean;
}
/**
 * Dead letters, newest first. Pass `cursor` back for the next page; the last has none.
 */
export interface DeadLetterPage {
  dead_letters: DeadLetter[];
  cursor?: string | null;
}
/**
 * The person's answer to a consent prompt. The first one wins.
 */
export interface Decide {
  type: "consent";
  ref?: string | number | null;
  call_id: string;
  decision: "allow_always" | "allow_once" | "deny";
  reason?: string | null;
}
/**
 * Replaces this connection's whole set of tools.
 */
export interface Declare {
  type: "tools";
  ref?: string | number | null;
  tools: unknown[];
}
/**
 * Opens a connection. Without `tools` it declares nothing; `[]` declares that it has none.
 */
export interface Hello {
  type: "hello";
  ref?: string | number | null;
  protocol: number;
  api?: number;
  token?: string;
  install_id?: string | null;
  tools?: unknown[] | null;
  page_id?: string | null;
}
/**
 * Asks for idempotent calls as `grant` frames, while this connection holds under `slots`.
 */
export interface Ready {
  type: "ready";
  ref?: string | number | null;
  slots: number;
}
/**
 * Renews a claim's lease, and may say how far the tool is.
 */
export interface ReportProgress {
  type: "progress";
  ref?: string | number | null;
  call_id: string;
  claim_id: string;
  message?: string | null;
  fraction?: number | null;
}
/**
 * Adds `data` to the call's stream as number `seq`, then each of `more`. Renews the lease.
 */
export interface SendChunk {
  type: "chunk";
  ref?: string | number | null;
  call_id: string;
  claim_id: string;
  seq: number;
  data: unknown;
  /**
   * @maxItems 999
   */
  more?: unknown[];
}
/**
 * Ends a claimed call with its output, or with an error.
 */
export interface Result {
  type: "result";
  ref?: string | number | null;
  call_id: string;
  claim_id: string;
  output?: unknown;
  error?: ReportedError | null;
  summary?: string | null;
  chunk_count?: number | null;
  attachments?: Attachment[];
  /**
   * @maxItems 64
   */
  files?: string[];
}
/**
 * Asks for this install's grants.
 */
export interface ListGrants {
  type: "grants";
  ref?: string | number | null;
}
/**
 * Withdraws this install's grants for a tool.
 */
export interface WithdrawGrant {
  type: "withdraw_grant";
  ref?: string | number | null;
  tool: string;
}
/**
 * Revokes this install.
 */
export interface SignOut {
  type: "sign_out";
  ref?: string | number | null;
}
/**
 * Asks whether the connection is alive, and what the limits are now.
 */
export interface Ping {
  type: "ping";
  ref?: string | number | null;
}
/**
 * A part of the reply. `part` is counted together with that of the reply's text.
 */
export interface EmitPart {
  claim: TurnClaim;
  part: number;
  id: string;
  type: string;
  data?: unknown;
}
/**
 * The right to act in a turn. Once it is void, requests under it get `not_claimed`.
 */
export interface TurnClaim {
  conversation_id: string;
  reply_id: string;
  claim_id: string;
}
/**
 * `released` hands the turn to another process. Every member reads `error`.
 */
export interface EndTurn {
  claim: TurnClaim;
  status: "failed" | "finished" | "released";
  error?: string | null;
}
/**
 * Entries in order. `last` is the number of the log's newest, which may be on a later page.
 */
export interface EntryPage {
  entries: (
    MessageEntry | DeltaEntry | PartEntry | StepEntry | TurnEntry | ErasedEntry | DeletedEntry
  )[];
  last: number;
}
/**
 * How many calls and installs were erased with a user.
 */
export interface Erasure {
  calls: number;
  installs: number;
}
/**
 * The body of every error from the agent API.
 */
export interface ErrorBody {
  error: Refusal;
}
/**
 * A person's message, which starts a turn, or an agent's reply.
 */
export interface MessageNew {
  type: "message.new";
  members?: Member[] | null;
  channel?: Channel | null;
  cid: string;
  message: ChatMessage;
}
/**
 * Asks for a call. `id` is its idempotency key; `message_id` is the reply that makes it.
 */
export interface Invocation {
  type: "custom_client_tool_invocation";
  members?: Member[] | null;
  channel?: Channel | null;
  tool: ToolName;
  args?: unknown;
  cid?: string | null;
  message_id?: string | null;
  id?: string | null;
  target_user_id?: string | null;
  target_client_id?: string | null;
  reply_to?: string | null;
  mode?: ("async" | "blocking" | "notify") | null;
  timeout?: number | null;
  traceparent?: string | null;
  /**
   * @maxItems 64
   */
  input_files?: string[];
}
export interface ToolName {
  name: string;
}
/**
 * One event. `id` resumes the feed after it.
 *
 * `type` is `call.<state>`, `call.progress` or `call.late_result`, each with `call`;
 * `bus.refused`, with `error`; or `reset` when events were missed.
 */
export interface FeedEvent {
  id?: string;
  type: string;
  call?: Call | null;
  error?: Refusal | null;
}
/**
 * One result of the deployment check. Every status but `ok` comes with a `fix`.
 */
export interface Finding {
  check: string;
  status: "ok" | "problem" | "warning";
  message: string;
  fix?: string | null;
}
export interface GrantList {
  grants: Grant[];
}
/**
 * Withdraws a user's grants: all of them, or those of one install or tool.
 */
export interface GrantWithdrawal {
  user_id: string;
  install_id?: string | null;
  tool?: string | null;
}
/**
 * Each person's message is followed by the calls and the reply that answered it.
 */
export interface History {
  items: HistoryItem[];
}
/**
 * A message or a call. A call has no `output` member if its output is withheld.
 *
 * A reply has `data` if this turn's agent remembered some in answering the same sender.
 */
export interface HistoryItem {
  message?: MessageEntry | null;
  call?: Call | null;
  data?: unknown;
}
/**
 * Renews the lease, and for `wait` seconds is refused as soon as the turn is stopped.
 */
export interface HoldTurn {
  claim: TurnClaim;
  wait?: number;
}
/**
 * One copy of an app on one device. `tools` holds the names that can be called on it.
 */
export interface Install {
  user_id: string;
  install_id: string;
  online: boolean;
  last_seen: string;
  tools: string[];
  name?: string | null;
}
/**
 * Installs in the order of their ids.
 *
 * Only a page has the other fields: `cursor` unless it is the last, and `max_open_calls`, the
 * user's limit, for whoever means to call them all.
 */
export interface InstallList {
  installs: Install[];
  cursor?: string | null;
  max_open_calls?: number | null;
}
/**
 * Names one install.
 */
export interface InstallRef {
  user_id: string;
  install_id: string;
}
/**
 * A key without its secret. Keys that share a `name` are one caller.
 */
export interface Key {
  id: string;
  name: string;
  scopes: ("admin" | "call" | "read" | "tokens" | "turns")[];
  tools?: string[] | null;
  users?: string[] | null;
  created_at: string;
  expires_at?: string | null;
}
export interface KeyList {
  keys: Key[];
}
/**
 * Asks for a key. `tools` and `users` narrow it, and it lapses after `ttl` seconds.
 *
 * A repeat with the same `idempotency_key` is refused while the key that it made exists.
 */
export interface KeyRequest {
  name: string;
  /**
   * @minItems 1
   * @maxItems 16
   */
  scopes: ("admin" | "call" | "read" | "tokens" | "turns")[];
  tools?: string[] | null;
  users?: string[] | null;
  ttl?: number | null;
  idempotency_key?: string | null;
}
/**
 * Names user ids. Adding to a conversation that does not exist creates it.
 */
export interface MemberChange {
  add?: string[];
  remove?: string[];
}
/**
 * The only answer that holds the `key` itself.
 */
export interface NewKey {
  id: string;
  name: string;
  scopes: ("admin" | "call" | "read" | "tokens" | "turns")[];
  tools?: string[] | null;
  users?: string[] | null;
  created_at: string;
  expires_at?: string | null;
  key: string;
}
/**
 * A person's message. The turn that it starts calls tools on `install_id` and its page.
 *
 * Only the agent sees `context`. `agent` counts only in a conversation's first message.
 */
export interface NewMessage {
  id: string;
  user_id: string;
  text: string;
  install_id?: string | null;
  /**
   * @maxItems 64
   */
  files?: string[];
  context?: unknown;
  agent?: string | null;
  page_id?: string | null;
}
/**
 * The body of every error from /oauth.
 */
export interface OAuthErrorBody {
  error:
    | "access_denied"
    | "authorization_pending"
    | "expired_token"
    | "invalid_grant"
    | "invalid_request"
    | "server_error"
    | "slow_down"
    | "temporarily_unavailable"
    | "unsupported_grant_type";
  error_description?: string;
}
export interface OnTurn {
  claim: TurnClaim;
}
/**
 * An event of a type that toolbridge does not use.
 */
export interface OtherEvent {
  type: string;
}
/**
 * `access_token` is a device token. `refresh_token` gets the next one.
 */
export interface PairedTokens {
  access_token: string;
  token_type: "Bearer";
  expires_in: number;
  refresh_token: string;
  user_id: string;
  install_id: string;
}
/**
 * A device's request to be paired. It chose `name` and `client_id` itself: neither is verified.
 *
 * `address` is where the request came from. An approval gives `user_id` and `install_id`.
 */
export interface Pairing {
  user_code: string;
  state: "approved" | "denied" | "pending";
  client_id: string;
  address: string;
  created_at: string;
  expires_at: string;
  name?: string | null;
  user_id?: string | null;
  install_id?: string | null;
}
/**
 * Makes the device that shows this code an install of this user.
 */
export interface PairingApproval {
  user_code: string;
  user_id: string;
}
/**
 * The start of a pairing. The person enters `user_code` at `verification_uri`.
 */
export interface PairingCode {
  device_code: string;
  user_code: string;
  verification_uri: string;
  verification_uri_complete: string;
  expires_in: number;
  interval: number;
}
/**
 * Turns down the device that shows this code. `user_id` is who entered it.
 */
export interface PairingDenial {
  user_code: string;
  user_id?: string | null;
}
/**
 * What a device's poll brings. When `tools_tag` changes, it declares its tools again.
 */
export interface PolledCalls {
  calls: Call[];
  cursor?: string | null;
  tools_tag?: string | null;
}
/**
 * `reply_id` is the id that the agent's reply will have.
 */
export interface Posted {
  seq: number;
  reply_id?: string | null;
  duplicate?: boolean;
}
/**
 * Where an event was put.
 */
export interface Published {
  stream: string;
  id: string;
}
/**
 * `id` is an idempotency key.
 */
export interface Regeneration {
  id: string;
}
/**
 * Replaces what later turns of the same sender and agent read as this reply's `data`.
 */
export interface Remember {
  claim: TurnClaim;
  data: unknown;
}
/**
 * How many open calls a revocation cancelled.
 */
export interface Revocation {
  cancelled: number;
}
/**
 * The reply whose turn was stopped, or null if none was under way.
 */
export interface Stopped {
  reply_id?: string | null;
}
/**
 * Asks for up to `limit` of an agent's turns, each under a lease of `lease` seconds.
 */
export interface TakeTurns {
  limit?: number;
  lease?: number;
  wait?: number;
  agent?: string;
}
/**
 * `attempt` is above 1 when another process had the turn before.
 *
 * A follow-up has the call whose end started it as `trigger`, and the message that led to it.
 */
export interface TakenTurn {
  claim: TurnClaim;
  message: MessageEntry;
  attempt: number;
  context?: unknown;
  page_id?: string | null;
  trigger?: Call | null;
}
export interface TakenTurns {
  turns: TakenTurn[];
}
export interface Timeline {
  timeline: TimelineEntry[];
}
/**
 * Something that happened to a call, or an attempt on it that was refused.
 */
export interface TimelineEntry {
  at: string;
  event: string;
  install_id?: string | null;
  code?: string | null;
  message?: string | null;
}
export interface Token {
  token: string;
}
/**
 * Asks for a device token that lasts `ttl` seconds.
 */
export interface TokenRequest {
  user_id: string;
  install_id: string;
  ttl?: number | null;
}
/**
 * A tool's definition, from the catalog or from a device's declaration.
 */
export interface Tool {
  name: string;
  description?: string;
  parameters?: {};
  instructions?: string | null;
  output_schema?: {} | null;
  mode?: "async" | "blocking" | "notify";
  tags?: string[];
  timeout?: number | null;
  lease?: number | null;
  idempotent?: boolean;
  max_output_bytes?: number | null;
  consent?: Consent | null;
  scope?: "install" | "page";
  attempts?: number | null;
}
export interface ToolList {
  tools: Tool[];
}
/**
 * A call to the install that sent the turn's message. Its end may start a `follow_up`.
 */
export interface TurnCall {
  claim: TurnClaim;
  tool: string;
  idempotency_key: string;
  arguments?: unknown;
  mode?: ("async" | "blocking" | "notify") | null;
  timeout?: number | null;
  /**
   * @maxItems 64
   */
  input_files?: string[];
  follow_up?: boolean;
  metadata?: unknown;
}
/**
 * Names one user.
 */
export interface UserRef {
  user_id: string;
}
/**
 * `api` is the backend's API level.
 */
export interface Version {
  api: number;
}
/**
 * `install_ids` are the installs that could take the call: its target, if it has one.
 */
export interface WaitingCall {
  call_id: string;
  user_id: string;
  install_id: string | null;
  install_ids: string[];
  conversation_id: string | null;
  tool: string;
  state:
    | "awaiting_consent"
    | "cancelled"
    | "completed"
    | "denied"
    | "expired"
    | "failed"
    | "queued"
    | "running";
  deadline: string;
}
/**
 * A call waits, and no install that could take it is online.
 */
export interface WakeEvent {
  type?: "call.waiting";
  timestamp: string;
  data: WaitingCall;
}
/**
 * More of the reply. `part` counts from 1, so that a repeat adds nothing.
 */
export interface WriteText {
  claim: TurnClaim;
  part: number;
  text: string;
}
